import pytest

from rules.heroquest.contests import Length
from rules.heroquest.gifts import Binding
from rules.heroquest.god_time import Familiarity, Rest
from rules.heroquest.quest import QuestKind, Site, Venue
from rules.heroquest.techniques import Technique
from rules.myths import quest_map, reader
from rules.myths.entry_points import EntryPoint, entry_point
from rules.myths.quest_map import Link, Mark
from rules.myths.station import Station
from rules.myths.value_types import rolled
from rules.myths.walk import STOPS_KEPT, StationRolls, Stop, Walk
from rules.sheets.sheet import Vital
from tests.support.loaded_dice import loaded


def myth_with(keys):
    return reader.read(f"name: M\nstations: [{{name: A, {keys}}}, B, C]".encode()).myth


@pytest.mark.parametrize(
    ("keys", "ways"),
    [
        ("", ["Next: B"]),
        ("next: c", ["Next: C"]),
        ("next: End", ["Next: the return"]),
        ("won: C", ["If won: C", "If lost: B"]),
        ("lost: A, next: C", ["If lost: A", "If won: C"]),
        ("won: B, lost: end", ["If won: B", "If lost: the return"]),
        ("choices: {Left: B, Right: C}", ["Left: B", "Right: C"]),
        ("choices: {Left: B}, next: C", ["Left: B", "Next: C"]),
        ("choices: {Flee: end}, won: C", ["If won: C", "Flee: the return"]),
    ],
)
def test_the_ways_on(keys, ways):
    myth = myth_with(keys)
    assert list(map(str, myth.ways(myth.stations[0]))) == ways


def test_remarks_name_what_cannot_be_reached():
    assert myth_with("next: C").remarks() == ["No way leads to B."]
    assert myth_with("next: A").remarks()[-1].startswith("No way leads home")


@pytest.mark.parametrize(
    ("venue", "site", "point"),
    [
        (Venue.MINOR_TEMPLE, None, EntryPoint.TEMPLE),
        (Venue.GREAT_TEMPLE, Site.SACRED_SITE, EntryPoint.SACRED_SITE),
        (Venue.SANCTIFIED, Site.MAGICAL_ROAD, EntryPoint.MAGICAL_ROAD),
        (Venue.SANCTIFIED, None, EntryPoint.SANCTIFIED_PLACE),
        (Venue.UNSANCTIFIED, None, EntryPoint.SANCTIFIED_PLACE),
        (None, None, None),
    ],
)
def test_entry_points(venue, site, point):
    assert entry_point(venue, site) is point


def test_dice_in_square_brackets_are_rolled():
    assert rolled("[2D6+1] trolls [sic], [1d4] cows", loaded(3, 4, 2)) == "8 trolls [sic], 2 cows"


@pytest.mark.parametrize(
    ("called", "passed", "failed", "won"),
    [(1, 1, 0, True), (1, 0, 1, False), (2, 1, 1, True), (3, 1, 2, False), (3, 2, 0, None)],
)
def test_a_trial_is_won_by_half_of_its_rolls(called, passed, failed, won):
    assert StationRolls(called=called, passed=passed, failed=failed).won is won


def test_only_the_gms_chart_shows_what_lies_ahead():
    myth = myth_with("won: C")
    walk = Walk().at(Stop(scene=1, title="A", myth="M")).at(Stop(scene=2, title="Detour"))
    walk = walk.judged(1, True)
    assert str(quest_map.path_taken(walk)) == "The party stands at Detour. The path taken: A (won)."
    whole = quest_map.with_ways_ahead(walk, myth)
    assert [point.name for point in whole.points if point.mark is Mark.AHEAD] == ["B", "C"]
    assert set(whole.links) == {Link(1, 3, True), Link(1, 2, False), Link(2, 3, None)}


def test_a_way_that_leads_back_to_its_station_is_put_in_words():
    myth = myth_with("lost: A")
    assert quest_map.gist(myth, myth.stations[0]) == "may repeat"


def test_a_long_walk_keeps_its_newest_stops_and_its_station():
    walk = Walk().at(Stop(scene=1, title="A", myth="M"))
    for scene in range(2, 100):
        walk = walk.at(Stop(scene=scene, title="Detour"))
    assert (len(walk.path), walk.path[-1].scene, walk.last.title) == (STOPS_KEPT, 99, "A")


def test_the_shipped_myths_are_sound_and_use_the_whole_format():
    myths = [file.myth for file in reader.shipped().values()]
    stations = [station for myth in myths for station in myth.stations]
    assert [remark for myth in myths for remark in myth.remarks()] == []
    assert {each.hint for each in stations} - {None} <= set(reader.shipped())
    assert {myth.kind for myth in myths} == set(QuestKind) - {QuestKind.CULT_CEREMONY}
    used = {key for each in stations for key in each.model_fields_set}
    assert used >= set(Station.model_fields) - {"game"}


def test_the_d100_myths_use_every_mechanic_between_them():
    files = [file for file in reader.shipped().values() if file.myth.game == "d100"]
    stations = [station for file in files for station in file.myth.stations]
    foes = [foe for each in stations for foe in each.opponents]
    gifts = [each.gift for each in stations if each.gift]
    assert {entry.by for file in files for entry in file.myth.entries} >= set(EntryPoint)
    kinds = {"familiarity": Familiarity, "rest": Rest, "length": Length, "combat": Vital}
    for key, kind in (kinds | {"harm": Vital}).items():
        assert {getattr(each, key) for each in stations} >= set(kind), key
    assert all(any(getattr(foe, key) for foe in foes) for key in ("grows", "immune", "armour"))
    assert {gift.binding for gift in gifts} == set(Binding)
    assert {gift.stolen for gift in gifts} == {bool(gift.prize) for gift in gifts} == {True, False}

    words = " ".join(" ".join(file.source.lower().split()) for file in files)
    in_the_notes = [
        "research",
        "support",
        "regalia",
        "cult ceremony",
        "sideline",
        "spells",
        "rescue",
        "giving up pow",
        "echo",
        "yield",
        "lesser rune",
        "given to the community",
        "rune magic",
        "identify",
        "invent",
        "collision",
        "merged",
        "force the",
    ]
    techniques = [each.lower() for each in Technique if each is not Technique.IDENTIFICATION]
    hinted = " ranging" * any(each.hint for each in stations)
    assert [each for each in in_the_notes + techniques if each not in words + hinted] == []
