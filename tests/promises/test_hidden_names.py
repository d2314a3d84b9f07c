"""To a player, the name of somebody hidden is answered just as a made-up name is."""

import re

import pytest
from discord import AppCommandOptionType as Type

from tests.play.play_menu.test_reach import open_entries
from tests.support import forms, tree
from tests.support.saga import play_saga
from tests.support.wandering import Wanderer

HIDDEN, MADE_UP = "Quixlurk", "Quixnone"
_SLOW = ("chronicle", "export", "rehearse", "delete")


async def hide(table, name):
    """Make a wounded, armed character of the GM's, and an opponent, whom nobody has met."""
    sheet = b"STR 14 CON 13 SIZ 13 DEX 15 INT 12 POW 15 CHA 14\nSkills: Broadsword 60%"
    await table.gm("character import", file=("sheet.txt", sheet), name=name, gm_run=True)
    await table.gm.do(await table.gm("heal", target=name), "Deal damage", damage=2)
    await table.gm("herowars set", name="Lurking", rating="17", character=name)
    await table.gm("opponent add", name=name, refused=...)


def takes_a_name(option):
    return option.type is Type.string and not option.choices


def for_players(table):
    usable = (each for each in tree.commands(table) if not tree.for_the_gm(each))
    return [each for each in usable if each.name not in _SLOW]


def neutral(text, name):
    return re.sub(r"\d{7,}", "", re.sub(name, "NAME", text, flags=re.IGNORECASE))


async def answers(person, snapshot, command, options, option, name):
    """All that comes of a name in one option: the reply, and what each option then suggests."""
    given, path = options | {option: name}, command.qualified_name
    filled = {key: value for key, value in given.items() if isinstance(value, str)}
    suggested = []
    for each in (each.display_name for each in command.parameters if each.autocomplete):
        others = {key: value for key, value in filled.items() if key != each}
        suggested.append(await person.suggestions(path, each, name * (each == option), **others))
    person.table.rng.seed(1)
    reply = await person(path, refused=..., **given)
    snapshot.restore()
    form = list(forms.boxes(reply.result.modal)) if reply.result.modal else None
    return neutral(repr([suggested, reply, form]), name)


async def differences(person, snapshot, command, options, hidden=HIDDEN):
    found = []
    for option in (each.display_name for each in command.parameters if takes_a_name(each)):
        real, made_up = [
            await answers(person, snapshot, command, options, option, name)
            for name in (hidden, MADE_UP)
        ]
        if real != made_up:
            found.append(f"/{command.qualified_name} {option}:\n{real}\n{made_up}")
    return found


async def test_heal_attack_and_spells_do_not_confirm_a_hidden_name(table):
    await table.character(table.ann, "Orla", {"Broadsword": 60})
    await hide(table, HIDDEN)
    spell = {"name": "Heal", "pay": "own MP"}
    for command, options in (("heal", {}), ("attack", {"weapon": "Fist"}), ("spell cast", spell)):
        refusal = await table.ann(command, target=HIDDEN, **options, refused="No target")
        assert refusal.text == f"No target is called “{HIDDEN}”. Choose Orla."


@pytest.fixture(params=["on a quest", "at home", "with no GM"])
async def snapshot(table, request):
    """Every game is in play, and somebody is hidden."""
    for game in ("Hero Wars", "Will and force"):
        await table.gm("campaign games", game=game, enabled=True)
    await play_saga(table)
    await hide(table, HIDDEN)
    if request.param != "on a quest":
        await table.gm("quest end")
    if request.param == "with no GM":
        await table.gm("campaign settings", no_gm=True)
    return tree.Snapshot(table)


async def form_answer(person, snapshot, page, entry, box, name):
    """What comes of a name in one box of the form that an entry of /play opens."""
    opened = await person.click(page, entry)
    given = forms.anything(opened.result.modal, person, lambda b: "1" * b.get("required", True))
    person.table.rng.seed(1)
    reply = await person.fill(opened, refused=..., **given | {box: name})
    snapshot.restore()
    return neutral(repr(reply), name)


@pytest.mark.slow
async def test_every_form_answers_a_hidden_name_like_a_made_up_one(table, snapshot):
    faults, tried = [], 0
    for (_, entry), page in (await open_entries(table.ann)).items():
        opened = await table.ann.click(page, entry, refused=...)
        snapshot.restore()
        modal = opened.result.modal
        assert HIDDEN not in f"{opened!r} {modal}"
        for label, box in forms.boxes(modal).items() if modal else ():
            if box["type"] == forms.TEXT and box.get("max_length", 100) >= len(HIDDEN):
                real, made_up = [
                    await form_answer(table.ann, snapshot, page, entry, label, name)
                    for name in (HIDDEN, MADE_UP)
                ]
                faults += [f"{entry}, {label}:\n{real}\n{made_up}"] * (real != made_up)
                tried += 1
    assert tried > 40
    assert not faults, "\n\n".join(faults)


@pytest.mark.slow
async def test_every_option_answers_a_hidden_name_like_a_made_up_one(table, snapshot):
    faults, tried = [], 0
    for command in for_players(table):
        needed = [each for each in command.parameters if each.required]
        options = await tree.arguments(command, table.ann, needed, {})
        faults += await differences(table.ann, snapshot, command, options)
        tried += sum(map(takes_a_name, command.parameters))
    assert tried > 200
    assert not faults, "\n\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_a_hidden_name_is_answered_like_a_made_up_one_in_random_play(table, seed):
    wanderer = Wanderer(table, await play_saga(table), seed)
    commands = {each.qualified_name: each for each in for_players(table)}
    for hidden in ("Vorthane", "Ibbelisk", "Zugmorra", "Wexfyrdd"):
        await wanderer.wander(20)
        await hide(table, hidden)
        snapshot = tree.Snapshot(table)
        for _ in range(12):
            person, name, options = await wanderer.pick_command(table.ann)
            if name in commands:
                faults = await differences(person, snapshot, commands[name], options, hidden)
                assert not faults, "\n\n".join(faults)
