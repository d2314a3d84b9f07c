"""Everything can be reached from /play, and what is highlighted works."""

import pytest

from bot.cogs import every_command
from bot.play_menu.sections import entries
from rules.campaign.play_menu.situation import Now
from tests.support import forms, tree
from tests.support.saga import play_saga
from tests.support.wandering import Wanderer

HOLDINGS = [
    ("gift grant", {"name": "Torc", "power": 3, "rune": "Air", "binding": "bound to an item"}),
    ("gift allocate", {"gift": "Torc", "spell": "Roar"}),
    ("rune hold", {"cult": "Orlanth", "rune": "Air", "how": "as an initiate"}),
    ("ledger entry", {"will": 1, "reason": "A pact", "reversible": True}),
    ("rune set", {"rune": "Air", "potential": 16, "factor": 4, "override": True}),
    ("force contact", {"rune": "Air", "site": "Kero Fin"}),
    ("spell cast", {"name": "Protection 2", "pay": "own MP", "dice": [4]}),
]


@pytest.fixture
async def saga(table):
    for game in ("Hero Wars", "Will and force"):
        await table.gm("campaign games", game=game, enabled=True)
    return await play_saga(table)


def test_every_command_has_an_entry_that_is_the_gms_if_it_says_so():
    commands = {name: each for name, each in every_command().items() if name != "play"}
    assert commands.keys() == {name for name in entries() if not name.startswith("step ")}
    for name, command in commands.items():
        theirs = bool((Now.GM | Now.KEEPER) & entries()[name].needs)
        assert theirs == command.description.startswith("GM:"), name


async def open_entries(person):
    home, found = (await person("play")).frozen(), {}
    for title in home.options:
        page = (await person.click(home, title)).frozen()
        found |= {(title, label): page for label in page.buttons + page.options if label != "Back"}
    return found


def one_edit(modal, at):
    """A new value for one of a form's boxes."""
    for label, box in list(forms.boxes(modal).items())[at : at + 1]:
        if box["type"] == forms.TEXT:
            return {label: "2"}
        if "options" in box:
            return {label: forms.labels(box)[0]}
    return {}


async def answer(person, reply, edited=None):
    """Pick and fill in whatever is asked, until the command itself has answered."""
    for _ in range(6):
        if modal := reply.result.modal:
            given = forms.anything(
                modal, person, lambda box: "1" if box.get("required", True) else ""
            )
            given |= {} if edited is None else one_edit(modal, edited)
            reply = await person.fill(reply, refused=..., **given)
        elif "Type it" in reply.buttons or reply.buttons == ["Go on"]:
            reply = await person.click(reply, (reply.options or reply.buttons)[0], refused=...)
        else:
            return reply
    pytest.fail(f"it never stops asking: {reply}")


@pytest.mark.slow
async def test_every_command_is_run_from_play(table, saga, monkeypatch):
    """The entry is the second click, and its form the third."""
    ran = set()
    for name, command in every_command().items():

        async def noting(*args, _name=name, _callback=command.callback, **options):
            ran.add(_name)
            await _callback(*args, **options)

        noting.__annotations__ = command.callback.__annotations__
        monkeypatch.setattr(command, "_callback", noting)
    table.keeps_cards_true = False

    async def try_all(person):
        snapshot = tree.Snapshot(table)
        left = {entry.label for name, entry in entries().items() if name not in ran}
        for (_, label), page in (await open_entries(person)).items():
            if label in left:
                reply = await answer(person, await person.click(page, label, refused=...))
                # An edit that changes nothing runs no command, so change each box in turn.
                for box in range(5) if "Nothing is changed" in repr(reply) else ():
                    snapshot.restore()
                    await answer(person, await person.click(page, label, refused=...), box)
                snapshot.restore()

    await table.character(table.cat, "Cara")
    await table.character(table.cat, "Dara")
    for command, options in HOLDINGS:
        await table.gm(command, **options, character="Cara")
    power = {"name": "Gust", "rune": "Air", "kind": "fixed", "force": 9, "direct": True}
    sale = await table.gm("force buy", **power, character="Cara")
    await table.cat.click(sale, sale.highlighted[0])
    await table.gm("cult set item", cult=saga.cult, name="Horn", power=3)
    await table.gm("community set", name="Temple", followers=0, peers=100)
    work = {"gift": "Torc", "temple": "Temple", "own_temple": True, "character": "Elder"}
    await table.gm("character create", name="Elder", gm_run=True)
    await table.gm("gift grant", name="Torc", power=1, rune="Air", character="Elder")
    await table.gm("character set", ability="Loyalty (Temple)", value="60", character="Elder")
    await table.gm("hero create-magic", **work, dice=[1])
    await try_all(table.gm)
    apart = table.gm.at(table.guild.create_text_channel("apart"))
    await try_all(table.cat.at(apart.channel))
    await try_all(apart)
    await apart("quest start", myth="Walk", power=1, kind="This World")
    await apart("quest join", character="Cara")
    await try_all(apart)
    await table.cat.at(apart.channel).click(await apart("quest ceremony"), "Roll")
    await try_all(apart)
    assert sorted(every_command().keys() - ran) == ["play"], " / ".join(
        every_command().keys() - ran
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_what_is_highlighted_is_never_refused_to_whom_it_waits_for(table, saga, seed):
    wanderer, people, tried = Wanderer(table, saga, seed), (table.gm, table.ann, table.bob), 0
    # A card that a try has posted stays in the channel, though the database goes back.
    tried_only = set()
    for _ in range(12):
        await wanderer.wander(6)
        table.keeps_cards_true, snapshot = False, tree.Snapshot(table)
        real = {card.posted.id for card in tree.cards(table.gm)} - tried_only
        for person in people:
            waits = (each for each in waiting(table, person) if each.message.id in real)
            cards = [await person("play"), *waits]
            for card in [each.frozen() for each in cards]:
                for label in card.highlighted:
                    # A card that awaits two players has buttons named for each one's hero.
                    is_own = card.message.ephemeral or person is table.gm
                    clicker = person if is_own else owner_of(label, person)
                    reply = await clicker.click(card, label, refused=...)
                    assert not reply.refused, (label, card.message.embeds[0].to_dict(), reply)
                    snapshot.restore()
                    tried += 1
        tried_only = {card.posted.id for card in tree.cards(table.gm)} - real
    assert tried > 60


def owner_of(label, person):
    """The player whose hero a button is named for, or else this person."""
    table = person.table
    owners = [c["owner"] for c in table.records("character") if label.startswith(c["name"])]
    return next((each for each in (table.ann, table.bob) if each.id in owners), person)


def waiting(table, person):
    """The public cards whose every wait is for this person."""
    cards = []
    for card in tree.cards(person):
        fields = card.message.embeds[0].fields if card.message.embeds and not card.private else ()
        waits = [line for f in fields if f.name == "Waiting for" for line in f.value.splitlines()]
        waits = [line for line in waits if not line.startswith("Since")]
        mine = "GM" if person is table.gm else f"<@{person.id}>"
        if waits and all(mine in line.partition(": ")[0] for line in waits):
            cards.append(card)
    return cards
