"""A declined gift is no win, and an ending mends only if its own challenge is won."""

import pytest

from rules.errors import Refusal
from rules.myths import reader, references
from rules.myths.pieces import Spot, piece_of
from tests.play.guided.test_fallen_leads import (
    DUEL,
    FELLED,
    HELPLESS,
    MYTH,
    go_home,
    seen,
    to_the_gate,
)
from tests.support.post import newest

LENIENT = DUEL.replace(b"stolen: yes", b"stolen: yes, declined: Feast")


def mending_at_the_gate(myth):
    moved = myth.replace(b"mends: yes, ", b"")
    return moved.replace(b"    lead: Chief", b"    lead: Chief\n    mends: yes")


async def test_a_declined_gift_leads_where_the_myth_says_and_is_no_win(table):
    await table.ann.click(await to_the_gate(table, table.ann, myth=LENIENT), "No wager")
    assert await go_home(table, table.ann) == ("Feast", 2)
    assert table.record("walk")["path"][0]["won"] is None
    assert "The gate is yours." not in seen(table)


async def test_a_duel_that_is_broken_off_was_not_declined(table):
    offer = await to_the_gate(table, table.ann, myth=LENIENT)
    await table.ann("gift wager", stakes="Air 40")
    await table.ann.click(offer, "Accept the wager")
    await table.gm("combat end", result="broken off")
    assert await go_home(table, table.ann) == ("Ditch", 3)


async def test_the_gm_is_pointed_to_the_way_for_a_declined_gift(table):
    offer = await to_the_gate(table, table.ann, myth=LENIENT)
    await table.gm("quest adjust", guided=False)
    assert "If declined: Feast" not in (await table.gm("myth next")).highlighted
    await table.ann.click(offer, "No wager")
    assert list((await table.gm("myth next")).highlighted) == ["If declined: Feast"]


async def test_an_ending_whose_fight_is_won_mends(table):
    combat = await to_the_gate(table, table.ann, myth=mending_at_the_gate(MYTH))
    await table.ann.click(combat, "Orla: Air", dice=[50, 90, 6])
    assert await go_home(table, table.ann) == ("Feast", 2)


async def test_an_ending_whose_fight_is_lost_mends_nothing(table):
    combat = await to_the_gate(table, table.ann, myth=mending_at_the_gate(MYTH))
    await table.ann.click(combat, "Orla: Air", dice=FELLED)
    await table.ann.click(newest(table.ann, "must roll to hold on"), "Roll", dice=HELPLESS)
    assert await go_home(table, table.ann) == ("Ditch", 3)
    assert "Clan still suffers from Trolls" in seen(table)


async def test_an_ending_whose_gift_is_declined_mends_nothing(table):
    offer = await to_the_gate(table, table.ann, myth=mending_at_the_gate(LENIENT))
    await table.ann.click(offer, "No wager")
    assert await go_home(table, table.ann) == ("Feast", 3)


def test_the_way_for_a_declined_gift_must_exist():
    with pytest.raises(Refusal, match=r"no station is called “Fest”\. Did you mean Feast"):
        reader.read(LENIENT.replace(b"declined: Feast", b"declined: Fest"))


def test_the_way_for_a_declined_gift_follows_a_renamed_station():
    root = piece_of(reader.read(LENIENT).myth, iter(range(1, 99)))
    feast = next(each for each in Spot(root).parts() if each.name == "Feast")
    assert references.renamed(root, feast, "Hall").so_far().stations[0].gift.declined == "Hall"


def test_the_rain_falls_though_its_gift_is_declined():
    myth = reader.shipped()["The Rain That Was Owed"].myth
    assert str(myth.ways(myth.station("The New Knot"))[-1]) == "If declined: Rain on the Stead"
