import pytest

from rules.sheets.character import Character, Hero
from rules.sheets.sheet import Sheet
from rules.will.ledger import Hold, Ledger, LedgerEntry, Tie, contest_chance, from_worship
from rules.will.oppositions import Rune
from rules.will.options import Options, Worship

NOBODY = Character(name="Nobody")


def tie(rune, hold, cult="Orlanth"):
    return Tie(cult=cult, rune=rune, hold=hold)


def test_the_worked_ledger():
    character = Character(
        name="Orla",
        sheet=Sheet(skills={"Ride": 95, "Sword": 96, "Orate": 120}, runes={"Air": 99}),
        hero=Hero(own_worshippers=100, congregations={7: 50}),
    )
    ledger = Ledger(
        ties=(
            tie(Rune.AIR, Hold.CHIEF_RUNE),
            tie(Rune.MOVEMENT, Hold.LORD_OR_PRIEST),
            tie(Rune.EARTH, Hold.ALLIED, "Ernalda"),
        ),
        presence={Rune.AIR: 2_000, Rune.DEATH: 600},
        entries=(LedgerEntry(amount=-1, reason="Resurrected"),),
    )
    amounts = [row.amount for row in ledger.rows(character, Options())]
    assert amounts == [18, -3, -3, -1, -2, 5, 2, -1]
    assert ledger.will(character, Options()) == 15


@pytest.mark.parametrize(("birth_runes", "will"), [(1, 18), (2, 12), (3, 6)])
def test_the_base(birth_runes, will):
    assert Ledger(birth_runes=birth_runes).will(NOBODY, Options()) == will


def test_a_rune_is_charged_in_each_cult_that_gives_it():
    holds = (Hold.ALLIED, Hold.SECRETS, Hold.INITIATE, Hold.HERO)
    ledger = Ledger(ties=tuple(tie(Rune.AIR, hold, hold) for hold in holds))
    assert ledger.will(NOBODY, Options()) == 18 - 1 - 3 - 0 - 3
    assert Ledger(ties=(tie(Rune.AIR, Hold.INITIATE),)).will(NOBODY, Options()) == 18


def test_negative_glory_yields_no_will():
    assert Ledger(presence={Rune.AIR: -900}).will(NOBODY, Options()) == 18


@pytest.mark.parametrize(
    ("scale", "table"),
    [
        (Worship.BASE_10, {0: 0, 9: 0, 10: 1, 999: 2, 1000: 3}),
        (Worship.BASE_4, {0: 0, 1: 1, 4: 1, 5: 2, 256: 4, 257: 5}),
        (Worship.BASE_8, {0: 0, 512: 3, 513: 4}),
    ],
)
def test_worshippers(scale, table):
    assert {worshippers: from_worship(worshippers, scale) for worshippers in table} == table


def test_spirit_is_capped_at_will():
    assert [Ledger(spirit_left=left).spirit(12) for left in (None, 5, 30)] == [12, 5, 12]


@pytest.mark.parametrize(("difference", "chance"), [(0, 50), (3, 65), (-9, 5), (-20, 5), (10, 95)])
def test_will_against_will(difference, chance):
    assert contest_chance(18 + difference, 18) == chance
