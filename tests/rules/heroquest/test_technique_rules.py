import pytest

from rules.d100.levels import Level
from rules.errors import Refusal
from rules.heroquest.identification import Depth, forced_by_claims, result
from rules.heroquest.pantheon import starters
from rules.heroquest.techniques import TAUGHT_BY, ChangeScale, Tradition, change_cost, price
from rules.sheets.abilities import RUNES
from rules.sheets.sheet import Sheet


@pytest.mark.parametrize(
    ("tradition", "taught"),
    [
        ("Arkati", "Change Ranging"),
        ("God Learners", "Change Ranging Mutation"),
        ("mystics", "Change"),
        ("shamans", "Change"),
        ("Kralori", "Clarification Identification Refute"),
        ("Orlanthi", "Clarification Identification"),
        ("Pelorians", "Clarification Identification Ranging"),
        ("Praxians", "Clarification Identification"),
        ("Hsunchen", "Identification"),
        ("Westerners", "Clarification Identification Ranging Reduce Tap Refute Mutation"),
    ],
)
def test_who_teaches_what(tradition, taught):
    assert [each for each, by in TAUGHT_BY.items() if Tradition(tradition) in by] == taught.split()


def test_what_a_change_costs():
    assert [change_cost(1, scale) for scale in ChangeScale] == [1, 2, 3, 4, 5, 6]
    assert change_cost(3, ChangeScale.FEW) == 4
    assert change_cost(1, ChangeScale.TOWN, mutation=True) == 5


def test_what_each_level_pays():
    assert [price(level, 4) for level in Level] == [1, 0, 4, 4, 0]


@pytest.mark.parametrize(
    ("levels", "depth", "points", "skills", "fumbles"),
    [
        ((Level.CRITICAL, Level.CRITICAL), Depth.FULL, 2, (4, 0), 0),
        ((Level.SPECIAL, Level.SUCCESS), Depth.FULL, 0, (0, 2), 0),
        ((Level.CRITICAL, Level.FUMBLE), Depth.PARTIAL, 1, (2, 0), 1),
        ((Level.FAILURE, Level.SUCCESS), Depth.PARTIAL, 0, (0, 1), 0),
        ((Level.FUMBLE, Level.FUMBLE), None, 0, (0, 0), 2),
    ],
)
def test_the_two_rolls(levels, depth, points, skills, fumbles):
    assert result(levels) == (depth, points, *skills, fumbles)


def test_two_claims_of_three_decide():
    tallies = [(1, 0), (1, 1), (2, 0), (2, 1), (0, 2), (1, 2)]
    assert [forced_by_claims(*each) for each in tallies] == [None, None, True, True, False, False]


def test_the_best_runes_are_rolled_unless_others_are_chosen():
    sheet, yelm = Sheet(runes={"Fire": 90, "Death": 70, "Fertility": 30}), starters()["Yelm"]
    assert yelm.rolls(sheet) == ("Fire", "Death")
    assert yelm.rolls(sheet, ["life"]) == ("Fertility", "Fire")
    with pytest.raises(Refusal, match="two different Runes"):
        yelm.rolls(sheet, ["Fire", "Sky"])
    with pytest.raises(Refusal, match="No Rune of Yelm"):
        yelm.rolls(sheet, ["Water"])


def test_cult_skills_are_found_under_a_sheets_own_names():
    skills = {"Broadsword": 90, "Swim": 80, "Worship (Humakt)": 40, "Craft (bronze)": 60}
    brought = starters()["Humakt"].skills_on(Sheet(skills=skills | {"Battle Axe": 99}))
    assert brought == ["Broadsword", "Craft (bronze)", "Worship (Humakt)"]


def test_every_starter_has_known_runes_and_every_deity_three_spells():
    for figure in starters().values():
        assert set(figure.runes) <= set(RUNES)
        assert len(figure.spells) == (0 if figure.mortal else 3)


@pytest.mark.parametrize(
    ("god", "runes"),
    [
        ("Eiritha", {"Beast", "Fertility"}),
        ("Eurmal", {"Disorder", "Illusion", "Movement"}),
        ("Orlanth", {"Air", "Movement"}),
        ("Waha", {"Death", "Man"}),
        ("Yelm", {"Death", "Fertility", "Fire"}),
    ],
)
def test_a_god_has_the_runes_of_the_cult(god, runes):
    assert set(starters()[god].runes) == runes
