"""The shipped D100 myths, taken together, have something for every trouble and every starter."""

import pytest

from rules.myths import reader
from rules.sheets.starters import starters

MYTHS = [file.myth for file in reader.shipped().values() if file.myth.is_all_d100]
TROUBLES = ["disaster", "raids", "bad spirits", "a god's silence", "Chaos"]
STARTERS_GODS = [
    *("Orlanth", "Ernalda", "Humakt", "Chalana Arroy"),
    *("Issaries", "Lhankor Mhy", "Yinkin", "Storm Bull"),
]


def test_these_are_the_gods_of_the_d100_starters():
    cults = [each.sections["Cult, MP and Rune points"] for each in starters() if not each.game]
    assert [each.splitlines()[0] for each in cults] == [f"Cult: {god}" for god in STARTERS_GODS]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_each_kind_of_trouble_is_mended_by_two_myths(trouble):
    assert len([myth for myth in MYTHS if trouble in myth.mends]) >= 2


@pytest.mark.parametrize("god", STARTERS_GODS)
def test_each_starters_god_has_a_role_in_two_myths(god):
    assert len([myth for myth in MYTHS if god in (role.figure for role in myth.roles)]) >= 2


@pytest.mark.parametrize("god", STARTERS_GODS)
def test_each_starters_god_gives_a_gift_in_a_myth_where_it_has_a_role(god):
    theirs = [myth for myth in MYTHS if god in (role.figure for role in myth.roles)]
    gifts = [station.gift for myth in theirs for station in myth.stations if station.gift]
    assert god in [each.source for each in gifts if not each.stolen]


def test_the_powers_run_from_1_to_4():
    assert {myth.power for myth in MYTHS} == {1, 2, 3, 4}


@pytest.mark.parametrize("myth", MYTHS, ids=lambda myth: myth.name)
def test_each_myth_marks_its_best_ending_and_can_mend_its_troubles(myth):
    (best,) = [each for each in myth.endings if each.best]
    assert best.mends or any(each.mends for each in myth.stations)


@pytest.mark.parametrize("myth", MYTHS, ids=lambda myth: myth.name)
def test_each_challenge_leaves_an_approach_that_any_hero_can_always_roll(myth):
    for station in myth.stations:
        for part in (each for each in (station, *station.contest) if each.approaches):
            always = [each for each in part.approaches if not each.when]
            rolled = {name for each in always for name in each.roll or part.roll or station.roll}
            assert rolled & {"INT", "CHA", "POW"}, station.name
