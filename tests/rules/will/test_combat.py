from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.d100.check import Term
from rules.will import combat, planes
from rules.will.combat import Fight, Fighter, Side, Tactics
from rules.will.options import Options
from rules.will.planes import Plane
from rules.will.scales import Scale
from rules.will.skills import Skill
from tests.support.loaded_dice import loaded


def fighter(side, sr=7, *, tactics=(), **fields):
    return Fighter(
        name=side,
        side=side,
        attack=Skill(),
        parry=Skill(),
        strike_rank=sr,
        tactics=Tactics(**dict(tactics)),
        **{"hit_points": 10, **fields},
    )


def duel(hero=(), foe=(), **ground):
    both = (fighter(Side.PARTY, **dict(hero)), fighter(Side.FOES, **dict(foe)))
    return Fight(channel=1, fighters=both, **ground)


def blow(fight, attack, parry, **options):
    attack, parry = ([Term(label="", value=each) for each in side] for side in (attack, parry))
    return combat.blow(fight, 0, 1, attack, parry, Options(**options))


def timeline(fight, who=0):
    """Each of one fighter's blows in the next pulse, as (SR, modifier)."""
    fight, blows = combat.begin_pulse(fight), []
    while fight.due:
        if (due := fight.due[0]) == who:
            blows.append((fight.rank, fight.fighters[who].pending))
        fight = combat.struck(fight, due, 1 - due, 0)
    return blows


def test_60_against_parry_40():
    trial = blow(duel(), [60], [40])
    assert (trial.dice, trial.constant, trial.chance) == ((100,), -30, Fraction(70, 100))


@pytest.mark.parametrize("skill", [50, 300])
def test_equal_skills(skill):
    panic = {"tactics": {"push": 0}}
    assert blow(duel(), [skill], [skill]).chance == Fraction(1, 2)
    assert blow(duel(panic, panic), [skill], [skill]).chance == 0
    assert blow(duel(panic), [skill], [skill]).chance == Fraction(1, 2)


def test_push_may_be_held_to_the_pushers_skill():
    assert blow(duel(), [30], [20], capped_push=True).constant == 30 - 20 + 30 - 100


def test_a_hit_and_a_miss():
    trial = blow(duel({"weapon": "1D8"}, {"armour": 3}), [60], [40])
    assert trial.roll(loaded(55, 4)).net == 6
    assert trial.roll(loaded(2)).net == 0


def test_on_the_hero_plane():
    fight = duel(place=planes.place(Plane.HERO_PLANE))
    assert blow(fight, [90], [90]).chance == Fraction(1275, 10_000)
    assert blow(fight, [90, 60], [90]).chance == Fraction(5995, 10_000)


def test_on_the_point_scale_combat_is_level_3():
    trial = blow(duel(scale=Scale.POINTS), [12], [8])
    assert (trial.dice, trial.constant) == ((6, 6, 6), 12 - 8 + 10 - 18)


@pytest.mark.parametrize(
    ("tactics", "blows"),
    [
        ({}, [(7, 0), (14, 0)]),
        ({"rush_blow": 1}, [(6, -10), (12, -10), (18, -10)]),
        ({"focus": 2}, [(9, 10), (18, 10)]),
        ({"delay": 1}, [(8, -15), (16, -15)]),
        ({"rush_blow": 9}, [(rank, -90) for rank in range(1, 19)]),
    ],
)
def test_timing_at_sr_7(tactics, blows):
    assert timeline(duel({"tactics": tactics})) == blows


def test_a_delay_slows_the_enemy_too():
    assert timeline(duel({"tactics": {"delay": 1}}), who=1) == [(8, -5), (16, -5)]


def test_rushing_in_brings_both_closer_and_helps_the_enemy():
    fight = duel({"tactics": {"rush_in": 1}}, {"sr": 5}, distance=3)
    assert timeline(fight) == [(9, 0), (16, 0)]
    assert timeline(fight, who=1) == [(7, 10), (12, 0), (17, 0)]


def test_a_head_start_and_unused_ranks_last_one_pulse():
    fight = combat.begin_pulse(duel({"head_start": 2}))
    assert (fight.rank, fight.due) == (5, (0,))
    while fight.due:
        fight = combat.struck(fight, fight.due[0], 1 - fight.due[0], 0)
    assert timeline(fight) == [(7, 0), (14, 0)]


def test_equal_ranks_are_simultaneous():
    fight = combat.struck(combat.begin_pulse(duel()), 0, 1, 10)
    assert (fight.due, fight.decided) == ((1,), False)
    fight = combat.struck(fight, 1, 0, 10)
    assert (fight.decided, fight.standing()) == (True, [])


def test_the_fallen_strike_no_more():
    fight = combat.struck(combat.begin_pulse(duel(foe={"sr": 8})), 0, 1, 10)
    assert (fight.due, fight.decided) == ((), True)


def test_newcomers_are_numbered_and_start_from_the_present_rank():
    fight = combat.joined(combat.begin_pulse(duel()), [fighter(Side.FOES, 4)] * 2)
    assert [(each.name, each.next_rank) for each in fight.fighters[2:]] == [
        *(("foes 1", 11), ("foes 2", 11))
    ]


@given(st.data())
def test_any_fight_keeps_time_and_never_leaves_a_blow_without_a_target(data):
    def pick(options):
        return data.draw(st.sampled_from(options))

    def anyone(side=None):
        tactics = {name: pick([0, 0, 2]) for name in ("rush_in", "rush_blow", "delay", "focus")}
        return fighter(side or pick(Side), pick(range(1, 19)), tactics=tactics)

    fight = combat.joined(Fight(channel=1, distance=2), [anyone(side) for side in Side])
    for _ in range(25):
        before, anybody = (fight.pulse, fight.rank), pick(range(len(fight.fighters)))
        match pick(["go", "go", "go", "join", "leave", "heal"]):
            case "join":
                fight = combat.joined(fight, [anyone()])
            case "leave":
                fight = combat.adjusted(fight, anybody, withdrawn=True)
            case "heal":
                fight = combat.adjusted(fight, anybody, withdrawn=False, damage=0)
            case _ if fight.due:
                who = pick(fight.due)
                target = fight.target_of(who)
                assert target is not None
                fight = combat.struck(fight, who, target, pick([0, 10]))
            case _ if all(map(fight.standing, Side)):
                fight = combat.begin_pulse(fight)
        assert before <= (fight.pulse, fight.rank) <= (fight.pulse, 18)
        if fight.decided:
            break
