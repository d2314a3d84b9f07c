import pytest

from rules.errors import Refusal
from rules.heroquest import god_time, wounds
from rules.heroquest.god_time import Rest
from rules.heroquest.hero_points import Echo, Source, payment
from rules.heroquest.quest import Payment
from rules.sheets.sheet import Sheet, Vital
from tests.support.loaded_dice import loaded

SHEET = Sheet(
    runes={"Water": 80, "Air": 80},
    passions={"Love (family)": 15, "Fear (deep water)": 10},
    rune_points=5,
    max_rune_points=5,
)
WOUND, DESPAIR = Vital.MP, Vital.DP


def changes(sheet):
    changed = {a.name: a.value for a in set(sheet.abilities()) - set(SHEET.abilities())}
    return changed | ({"Rune magic": sheet.max_rune_points} if sheet.rune_points != 5 else {})


@pytest.mark.parametrize(
    ("vital", "d20", "more", "changed"),
    [
        (WOUND, (9, 10), [4], {"POW": 6}),
        (DESPAIR, (9, 10), [4], {"CHA": 6}),
        (WOUND, (11, 12), [6], {"Rune magic": 0}),
        (DESPAIR, (11, 12), [4], {"INT": 6}),
        *(
            (WOUND, (13, 14), [3, die], {name: 7})
            for die, name in enumerate(("STR", "CON", "DEX", "SIZ", "INT", "CHA"), start=1)
        ),
        (DESPAIR, (13, 14), [2], {"Rune magic": 3}),
        *((vital, (15, 16), [], {"Love (family)": 0}) for vital in Vital),
        *((vital, (17, 18), [], {"Air": 60}) for vital in Vital),
    ],
)
def test_wounds_and_despair(vital, d20, more, changed):
    for die in d20:
        assert changes(wounds.roll_harm(SHEET, vital, loaded(die, *more)).sheet) == changed


@pytest.mark.parametrize("vital", Vital)
def test_the_communitys_fate_and_the_geas(vital):
    fates = ["failed crops", "raids", "bad spirits", "magic", "Chaos", "Chaos"]
    kinds = ["disaster", "raids", "bad spirits", "a god's silence", "Chaos", "Chaos"]
    for d20 in (1, 8):
        for d6, fate in enumerate(fates, start=1):
            harm = wounds.roll_harm(SHEET, vital, loaded(d20, d6))
            assert (harm.fate, harm.sheet) == (kinds[d6 - 1], SHEET)
            assert fate in harm.text
    assert all(wounds.roll_harm(SHEET, vital, loaded(d20)).geas for d20 in (19, 20))


def test_a_characteristic_stops_at_one():
    weak = SHEET.with_ability("POW", 3)
    assert wounds.roll_harm(weak, WOUND, loaded(9, 6)).sheet.value("POW") == 1


def test_temporary_mp_are_lost_first():
    sheet, temporary, below = wounds.lose(SHEET, 4, Vital.MP, 16)
    assert (sheet.current(Vital.MP), temporary, below) == (0, 0, 2)
    sheet, temporary, _ = wounds.lose(SHEET, 4, Vital.DP, 3)
    assert (sheet.current(Vital.DP), temporary) == (7, 4)


@pytest.mark.parametrize(("rest", "mp", "dp"), [(Rest.SHORT, 7, 10), (Rest.LONG, 10, 10)])
def test_rest(rest, mp, dp):
    sheet = god_time.rested(SHEET.but(mp=3, dp=9), rest)
    assert (sheet.current(Vital.MP), sheet.current(Vital.DP)) == (mp, dp)


def test_temporary_points_go_first_then_the_pool_then_lasting_ones():
    reach = Payment(temporary=1, shared=2, lasting=3)
    assert payment(reach, 4) == Payment(temporary=1, shared=2, lasting=1)
    assert payment(reach, 2, Source.LASTING) == Payment(lasting=2)
    with pytest.raises(Refusal):
        payment(reach, 3, Source.SHARED)


def test_an_echo_of_8_pow_is_met_40_times_in_100():
    assert Echo(myth="The Test of Winds", character=1, power=8).chance == 40
