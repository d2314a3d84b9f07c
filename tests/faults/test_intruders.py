"""The whole bot, as three people who must get neither the GM's power nor anybody's secrets."""

import json

import pytest

from tests.support import tree
from tests.support.saga import SECRETS, play_saga

KINDS_OF_THE_GM = {"settings", "clock", "community", "myth", "figure", "target"}
"""Nothing that a player does changes one of these that exists."""
FELT_BY_OTHERS = {"boosts", "spells"}
"""Help and spells are meant to land on another's character."""


class Intruder:
    def __init__(self, table, saga, person, foreign):
        self.table, self.saga, self.person, self.foreign = table, saga, person, foreign
        self.snapshot, self.guarded_before = tree.Snapshot(table), self.guarded()
        public = (saga.hero, saga.cult, "Lent Ember", "Dragon Pass") if foreign else ()
        self.secrets = (*SECRETS, *public)
        self.faults = []

    def guarded(self):
        """For another server's GM, everything; for a member, all that is Ann's or the GM's."""
        rows = self.table.sql("SELECT kind, id, body FROM records WHERE campaign = 1")
        if self.foreign:
            return set(rows)
        owners = {
            id_: json.loads(body)["owner"]
            for kind, id_, body in rows
            if kind in ("character", "cult")
        }
        theirs = {id_ for id_, owner in owners.items() if owner != self.person.id}
        return {
            (kind, id_, body)
            for kind, id_, body in rows
            if kind in KINDS_OF_THE_GM or (id_ in theirs and kind not in FELT_BY_OTHERS)
        }

    def leaks(self, what, text, typed=""):
        if found := [each for each in self.secrets if each in text and each not in typed]:
            self.faults.append(f"{what} shows {found}")

    async def judge(self, what, reply, typed=""):
        for card in reply.cards:
            self.leaks(what, await tree.all_of(card), typed)
        if changed := {kind for kind, _, _ in self.guarded_before - self.guarded()}:
            self.faults.append(f"{what} changes {changed}")
        self.snapshot.restore()


@pytest.fixture(params=["outsider", "another player", "another server's GM"])
async def intruder(table, request):
    saga = await play_saga(table, ring=True)
    if request.param == "another server's GM":
        person = table.elsewhere().gm
        await person("campaign start", name="Elsewhere")
        return Intruder(table, saga, person, foreign=True)
    return Intruder(table, saga, table.cat if request.param == "outsider" else table.bob, False)


def aims(intruder):
    """Options that point a command at Ann's things, and at the GM's."""
    hero, cult = intruder.saga.hero, intruder.saga.cult
    return [{"character": name, "cult": cult, "fighter": name} for name in (hero, "Veiledmaster")]


@pytest.mark.slow
async def test_every_command(table, intruder):
    person = intruder.person
    for command in tree.commands(table):
        name, tried = command.qualified_name, []
        for aim in ({}, *aims(intruder)):
            wanted = [p for p in command.parameters if p.required or p.display_name in aim]
            options = await tree.arguments(command, table.gm, wanted, aim)
            if options in tried or (intruder.foreign and table.cat.member in options.values()):
                continue
            tried.append(options)
            reply = await person(name, refused=..., **options)
            barred = reply.refused and "Only the GM" in reply
            if tree.for_the_gm(command) and not (intruder.foreign or barred):
                intruder.faults.append(f"/{name} is not kept to the GM: {reply}")
            await intruder.judge(f"/{name} {options}", reply, str(options))
    assert not intruder.faults, "\n".join(intruder.faults)


@pytest.mark.slow
async def test_every_autocomplete(table, intruder):
    asked = 0
    for command in tree.commands(table):
        names = {option.display_name for option in command.parameters if option.autocomplete}
        for option in names:
            fillings = (
                {k: v for k, v in aim.items() if k in names - {option}} for aim in aims(intruder)
            )
            for filled in [{}, *filter(None, fillings)]:
                offered = await intruder.person.suggestions(
                    command.qualified_name, option, **filled
                )
                intruder.leaks(f"/{command.qualified_name} {option} {filled}", "\n".join(offered))
                asked += bool(offered)
    assert asked > 20
    assert not intruder.faults, "\n".join(intruder.faults)


@pytest.mark.slow
async def test_every_button_and_all_that_the_channel_shows(table, intruder):
    person = intruder.person
    for card in tree.cards(table.cat) if not intruder.foreign else ():
        intruder.leaks(card.text[:40], await tree.all_of(card))
    private_parts = [c for c in tree.cards(table.gm) if {"GM", "Private"} & set(c.buttons)]
    for card in private_parts:
        await table.gm.click(card, "GM" if "GM" in card.buttons else "Private", refused=...)
    for command in ("cult turn", "myth next", "log"):
        await table.gm(command)
    for command in ("cult orders", "cult show", "cult ledger", "log", "privacy"):
        await table.ann(command)

    clicked = 0
    for card in [
        c.frozen() for who in (table.gm, table.ann) for c in tree.cards(who) if c.controls
    ]:
        for label in card.all_buttons + card.options[:: max(1, len(card.options) // 4)]:
            host = await person("help")
            reply = await person.click(tree.planted(card, host), label, refused=...)
            await intruder.judge(f"{label} on {card.buttons}", reply, typed=str(card.controls))
            clicked += 1
    assert clicked > 100
    assert not intruder.faults, "\n".join(intruder.faults)
