"""A saga at the table, on dilemmas that a test supplies."""

import pytest

from rules.calendar import Date
from rules.saga import content
from tests.support import tree
from tests.support.clans import dilemma
from tests.support.post import newest

CLAN = "Hiording clan"
HEROES = ("Orla", "Bran", "Cora", "Dag")
ABILITIES = {"Orate": 60, "Air": 80, "Truth": 70, "POW": 16, "CHA": 10, "Worship": 60}


@pytest.fixture
def library(monkeypatch):
    """The campaign's dilemmas: twenty alike, each with Act, Wait and Talk. A test may change it."""
    won = {"text": "It is done.", "herds": -1}
    known = {f"thing-{n}": dilemma(f"thing-{n}", won, text=f"Thing {n} comes.") for n in range(20)}
    monkeypatch.setattr(content, "dilemmas", lambda: known)
    return known


def only(library, *dilemmas):
    library.clear()
    library.update({each.id: each for each in dilemmas})


async def seat(table, *players, **settings):
    for player, name in zip(players, HEROES, strict=False):
        await table.character(player, name, ABILITIES)
    if settings:
        await table.gm("campaign settings", **settings)


async def begin(table, *players, **settings):
    """Start a saga for some players, and give its first dilemma's card."""
    await seat(table, *players, **settings)
    await (players[0] if settings.get("no_gm") else table.gm)("saga start", clan=CLAN)
    return vote_card(players[0])


def vote_card(person):
    return next(each for each in tree.cards(person)[::-1] if "My pursuit" in each.buttons)


def saga(table):
    return table.records("saga")[-1]


def date(table):
    return Date(**next((each["date"] for each in table.records("clock")), {}))


def dilemma_id(table):
    matter = next(each for each in table.records("matter") if each["id"] == saga(table)["clan"])
    return matter["posed"]["dilemma"]["id"]


async def resolve(table):
    return await table.gm.click(await table.gm("cult turn"), "Resolve")


async def end_season(person):
    return await person.click(newest(person, "The season to be ended"), "End the season")


async def press_on(person, but=()):
    """Press the first highlighted button of the newest card that has one, `but` for some."""
    buttons = ((each, label) for each in tree.cards(person)[::-1] for label in each.highlighted)
    reply = await person.click(*next(each for each in buttons if each[1] not in but))
    return await person.fill(reply) if reply.result.modal else reply
