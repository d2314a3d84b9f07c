import pytest

from rules.mundane.injuries import GENERAL, Fitness, Injuries
from rules.sheets.sheet import Sheet

BODY = Sheet(hit_points=30).body()
"""10 hit points in a location, 11 in the chest and 9 in an arm; a healing rate of 2."""
AT = {each.name: each for each in BODY.locations}
FIT, SHOCKED, FALLEN, UNCONSCIOUS = Fitness


def after(location, *blows):
    injuries = Injuries()
    for blow in blows:
        injuries = injuries.struck(AT.get(location), blow)
    return injuries


def rounds(injuries, number):
    for _ in range(number):
        injuries = injuries.after_round()
    return injuries


SHOCK = "in shock: can't fight, may heal self"
BLEEDS = "bleeds 1 HP a round"
TEN, FIVE = (f"dies in {minutes} minutes unless healed" for minutes in (10, 5))


@pytest.mark.parametrize(
    ("location", "blow", "meanings", "fitness"),
    [
        ("Left Leg", 9, [], FIT),
        ("Left Leg", 10, ["useless"], FIT),
        ("Left Leg", 19, ["useless"], FIT),
        ("Left Leg", 20, ["useless", SHOCK], SHOCKED),
        ("Right Arm", 27, ["severed or maimed", SHOCK], SHOCKED),
        ("Abdomen", 9, [], FIT),
        ("Abdomen", 10, ["falls, legs useless", TEN], FIT),
        ("Abdomen", 20, ["unconscious", BLEEDS, TEN], UNCONSCIOUS),
        ("Chest", 10, [], FIT),
        ("Chest", 11, ["falls, can't act", TEN], FALLEN),
        ("Chest", 22, ["unconscious", BLEEDS, TEN], UNCONSCIOUS),
        ("Head", 10, ["unconscious", FIVE], UNCONSCIOUS),
        ("Head", 20, ["unconscious", BLEEDS, FIVE], UNCONSCIOUS),
    ],
)
def test_the_table_of_wounds(location, blow, meanings, fitness):
    injuries = after(location, blow)
    assert list(injuries.at(location).meanings()) == meanings
    assert (injuries.fitness(BODY), injuries.slain) == (fitness, False)


@pytest.mark.parametrize(("location", "full"), [("Abdomen", 10), ("Chest", 11), ("Head", 10)])
def test_three_times_its_points_in_a_vital_location_kills(location, full):
    assert not after(location, full, full, full - 1).slain
    assert after(location, full, full, full).slain


def test_a_limbs_wound_is_capped_for_each_blow_and_its_worst_effects_need_one_blow():
    assert after("Left Leg", 50).left(BODY) == 30 - 20
    worn_down = after("Right Arm", 9, 9, 9)
    assert worn_down.left(BODY) == 3
    assert list(worn_down.at("Right Arm").meanings()) == ["useless"]


@pytest.mark.parametrize(
    ("left", "fitness", "doomed"),
    [(3, FIT, False), (2, UNCONSCIOUS, False), (1, UNCONSCIOUS, False), (0, UNCONSCIOUS, True)],
)
def test_total_hit_points(left, fitness, doomed):
    injuries = after(GENERAL, 30 - left)
    assert (injuries.fitness(BODY), injuries.doomed(BODY)) == (fitness, doomed)


@pytest.mark.parametrize(("location", "lasts"), [("Abdomen", 50), ("Chest", 50), ("Head", 25)])
def test_the_minutes_run_out_at_five_rounds_each(location, lasts):
    nearly = rounds(after(location, 11), lasts - 1)
    assert not nearly.slain
    assert nearly.struck(AT[location], 1).after_round().slain


def test_bleeding_lowers_only_the_total_until_any_healing_halts_it():
    bled = rounds(after("Abdomen", 20), 3)
    assert (bled.left(BODY), bled.at("Abdomen").damage) == (7, 20)
    tended = rounds(bled.with_hurt(bled.at("Abdomen").healed(1, 10)), 60)
    assert (tended.left(BODY), tended.in_peril(BODY)) == (8, False)
    assert tended.fitness(BODY) is UNCONSCIOUS


def test_healing_takes_the_oldest_wound_first_and_effects_end_below_the_full_points():
    hurt = after("Head", 3, 9, 8).at("Head")
    assert [each.damage for each in hurt.healed(5, 10).wounds] == [7, 8]
    assert [each.damage for each in hurt.healed(5, 10, only=0).wounds] == [9, 8]
    assert list(hurt.healed(10, 10).meanings()) == ["unconscious"]
    assert list(hurt.healed(11, 10).meanings()) == []


def test_a_lost_limb_needs_six_points_from_one_spell_within_ten_minutes():
    maimed = after("Right Arm", 27)
    assert not rounds(maimed, 49).at("Right Arm").healed_by_spell(6, 9).lost
    assert rounds(maimed, 50).at("Right Arm").healed_by_spell(6, 9).lost
    assert maimed.at("Right Arm").healed_by_spell(5, 9).healed_by_spell(5, 9).lost
    assert maimed.at("Right Arm").healed(6, 9).lost
    assert maimed.after_days(1, BODY).at("Right Arm").healed_by_spell(6, 9).lost
    assert maimed.after_days(294, BODY).lines(BODY) == ["Right Arm: severed or maimed"]


def test_each_full_week_heals_every_location_and_damage_that_has_none():
    injuries = after("Head", 5).struck(AT["Chest"], 1).struck(None, 3)
    assert injuries.after_days(6, BODY).left(BODY) == 21
    assert injuries.after_days(6, BODY).after_days(1, BODY).left(BODY) == 21 + 2 + 1 + 2
    assert injuries.after_days(21, BODY) == Injuries()


def test_whoever_the_gm_spares_is_left_alive_and_gets_no_worse():
    spared = rounds(after("Head", 40).spared(BODY), 60)
    assert (spared.left(BODY), spared.in_peril(BODY)) == (1, False)
