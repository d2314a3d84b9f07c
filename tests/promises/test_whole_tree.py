"""What holds for every command and every game, whatever is added later."""

import json

import pytest
from discord import AppCommandOptionType as Type

from rules.campaign.core.campaigns import unattended
from rules.campaign.history import references
from rules.model import Record
from rules.store.database import connect
from tests.play.files.test_privacy import forget
from tests.promises.test_deletion import on_disk
from tests.support import deletion, tree
from tests.support.saga import play_saga
from tests.support.wandering import Wanderer

NONSENSE = "Zzyzx Qwop"
MAY_BE_NEW = {
    "character set": {"ability"},
    "combat start": {"opponent"},
    "community set": {"name"},
    "community trouble": {"name"},
    "cult order": {"target", "quest"},
    "cult set building": {"name"},
    "cult set item": {"name"},
    "cult set quest": {"myth"},
    "cult set target": {"name"},
    "figure assign": {"target"},
    "figure force": {"target"},
    "figure set": {"name"},
    "foe": {"weapon"},
    "gift grant": {"rune"},
    "gift offer": {"guardian"},
    "gift set": {"rune"},
    "help": {"topic"},
    "herowars set": {"name"},
    "saga start": {"clan"},
    "say": {"speaker"},
    "spell crystal": {"name"},
    "ledger entry": {"reason"},
    "quest start": {"myth"},
    "technique change": {"target"},
    "technique range": {"myth"},
}
"""The options that suggest what exists, and also take the name of something new."""


@pytest.fixture
async def saga(table):
    return await play_saga(table)


def game_state(table):
    sql = "SELECT kind, id, body FROM records WHERE kind NOT IN ('card', 'prompt')"
    return {(kind, id_): json.loads(body) for kind, id_, body in table.sql(sql)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_cards_stay_true_and_records_whole_in_random_play(table, saga, seed):
    """The driver compares the cards after each step."""
    await Wanderer(table, saga, seed).wander(150)
    act = unattended(db := connect(table.database), 1)
    assert not [
        f for kind in Record.family() for r in act.all(kind) if (f := references.missing(act, r))
    ]
    db.close()
    assert len(table.sql("SELECT 1 FROM journal WHERE state = 'undone'")) > 5


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_a_deletion_after_random_play_takes_all_and_only_what_is_theirs(table, seed):
    saga = await play_saga(
        table, lambda name: {"Yrsa": "Storm", "Bran": "Storm Bull"}.get(name, name)
    )
    await table.gm("character rename", character="Storm", name="Zebedee")
    (hero,) = [c["id"] for c in table.records("character") if c["name"] == "Zebedee"]
    wanderer = Wanderer(table, saga, seed)
    wanderer.commands = [c for c in wanderer.commands if c.name not in ("rename", "give")]
    await wanderer.wander(100)
    hers = {c["id"] for c in table.records("character") if c["owner"] == table.ann.id}
    before = deletion.rows(table)
    await forget(table.ann)

    assert not any(t in on_disk(table) for t in (b"%d" % table.ann.id, b"Zebedee", b"zebedee"))
    names = dict.fromkeys(("Zebedee", "Storm"), f"Forgotten hero ({hero})")
    kept = ("Storm Bull", "Storm Helm", "Storm season")
    deletion.check(before, deletion.rows(table), table.ann.id, hers, names, kept)


@pytest.mark.slow
async def test_a_nonsense_name_is_refused_or_asked_about_in_every_option(table, saga):
    snapshot, faults, tried = tree.Snapshot(table), [], 0
    fixed = {"character": saga.hero, "cult": saga.cult}
    for command in tree.commands(table):
        name = command.qualified_name
        for option in (each for each in command.parameters if each.autocomplete):
            if option.display_name in MAY_BE_NEW.get(name, ()):
                continue
            wanted = [p for p in command.parameters if p.required or p.display_name in fixed]
            options = await tree.arguments(command, table.gm, wanted, fixed)
            entry, tried = table.last_entry(), tried + 1
            reply = await table.gm(name, refused=..., **options | {option.display_name: NONSENSE})
            if table.last_entry() != entry or (not reply.refused and NONSENSE not in repr(reply)):
                faults.append(f"/{name} {option.display_name}: {reply.text[:150]!r}")
            snapshot.restore()
    assert tried > 300
    assert not faults, "\n".join(faults)


def fields(value, path=()):
    if isinstance(value, dict):
        return {
            p: v for key, inner in value.items() for p, v in fields(inner, (*path, key)).items()
        }
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return fields(dict(enumerate(value)), path)
    return {path: value}


@pytest.mark.slow
async def test_an_option_that_is_left_out_resets_nothing(table, saga):
    """Each option is given once, and then left out: what it stored must not go back."""
    snapshot, start, faults, stored = tree.Snapshot(table), fields(game_state(table)), [], 0
    fixed = {"character": saga.hero, "cult": saga.cult}
    for command in (c for c in tree.commands(table) if not c.qualified_name.startswith("campaign")):
        name = command.qualified_name
        needed = [p for p in command.parameters if p.required or p.display_name in fixed]
        spare = [p for p in command.parameters if not (p.required or p.display_name in fixed)]
        spare = [p for p in spare if p.type is not Type.attachment]
        if not spare or command.name in ("odds", "forecast", "augment-odds", "undo", "scene"):
            continue
        plain = await tree.arguments(command, table.gm, needed, fixed)
        table.rng.seed(1)
        await table.gm(name, refused=..., **plain)
        usual = fields(game_state(table))
        snapshot.restore()
        for option in spare:
            given = plain | await tree.arguments(command, table.gm, [option], fixed)
            table.rng.seed(1)
            if not (await table.gm(name, refused=..., **given)).refused:
                first = fields(game_state(table))
                its_own = {p for p, v in first.items() if v != usual.get(p) and v != start.get(p)}
                stored += bool(its_own)
                await table.gm(name, refused=..., **plain)
                second = fields(game_state(table))
                if lost := [p for p in its_own if first[p] != second.get(p) == usual.get(p)]:
                    faults.append(f"/{name} without {option.display_name} resets {lost[:3]}")
            snapshot.restore()
    assert stored > 60
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_after_a_players_undo_all_is_as_if_they_had_never_acted(table, saga, seed):
    """So nothing that the action bought is left. What followed is played again without it."""
    await table.gm("quest end", refused=...)
    await table.gm("gift grant", name="Torc", power=9, rune="Air", character=saga.hero)
    wanderer, snapshot, ann, compared = (
        Wanderer(table, saga, seed),
        tree.Snapshot(table),
        table.ann,
        0,
    )

    async def follow(commands):
        table.rng.seed(seed)
        told = [await who(name, refused=..., **given) for who, name, given in commands]
        rolled = [each.words for each in told if "D100" in each.words or "→" in each.words]
        return [each.refused for each in told], rolled

    def sheets():
        heroes = {each["id"] for each in table.records("character")}
        return {key: body for key, body in game_state(table).items() if key[1] in heroes}

    wanderer.commands = [
        c for c in wanderer.commands if c.name not in ("create", "import", "show", "list", "log")
    ]
    for _ in range(120):
        _, name, options = await wanderer.pick_command(ann)
        entry = table.last_entry() + 1
        await ann(name, refused=..., **options)
        if table.last_entry() == entry:
            later = [
                await wanderer.pick_command(wanderer.rng.choice([ann, table.bob])) for _ in range(3)
            ]
            later += [(ann, "roll", {"what": "Air"})] * wanderer.rng.randrange(2)
            with_it = await follow(later)
            if not (await ann("undo", entry=entry, refused=...)).refused:
                undone = sheets()
                snapshot.restore()
                refusals, rolls = await follow(later)
                if not any(
                    then and not now for then, now in zip(with_it[0], refusals, strict=True)
                ):
                    assert ((refusals, rolls), sheets()) == (with_it, undone), (
                        name,
                        options,
                        later,
                    )
                    compared += 1
        snapshot.restore()
    assert compared > 3
