import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.will import runes as rules
from rules.will.limits import control_bonus, skill_limit
from rules.will.oppositions import Rune, opposers, pick_rune
from rules.will.options import Elements, LimitMethod, Options
from rules.will.planes import Plane
from rules.will.runes import Affinity, Runes
from rules.will.scales import Scale

STAR, PAIRS = Elements.STAR, Elements.PAIRS


def having(**runes):
    given = {Rune(name): Affinity(potential=p, factor=f) for name, (p, f) in runes.items()}
    return Runes(affinities=given)


def state(runes, name):
    return runes[Rune(name)].potential, runes[Rune(name)].factor


@pytest.mark.parametrize(
    "chain",
    [
        "Fire Dark Air Earth Water Fire",
        "Man Beast Plant Man",
        "Mastery Fate Luck Mastery",
        "Life Death Life",
        "Stasis Movement Stasis",
        "Harmony Disorder Harmony",
        "Truth Illusion Truth",
        "Spirit Shadow Spirit",
        "Law Chaos Law",
        "Magic Contrary Magic",
        "Infinity Entropy Infinity",
    ],
)
def test_each_rune_overcomes_the_next(chain):
    order = chain.split()
    assert [opposers(STAR)[Rune(weak)] for weak in order[1:]] == order[:-1]


def test_three_pairs_may_replace_the_star():
    assert Rune.MOON not in opposers(STAR)
    for one, other in (("Fire", "Water"), ("Earth", "Air"), ("Moon", "Dark")):
        assert (opposers(PAIRS)[one], opposers(PAIRS)[other]) == (other, one)


@pytest.mark.parametrize(
    ("typed", "rune"),
    [
        ("steam", "Water"),
        ("ICE", "Dark"),
        ("Darkness", "Dark"),
        ("fertility", "Life"),
        ("mov", "Movement"),
    ],
)
def test_blends_and_other_games_names(typed, rune):
    assert pick_rune(typed) == rune


def test_a_pair_totals_twenty():
    assert state(rules.set_potential(Runes(), Rune.DEATH, 15, STAR), "Life") == (5, 0)


@pytest.mark.parametrize("rune", [Rune.FIRE, Rune.EARTH])
def test_water_8_limits_both_its_neighbours_to_12(rune):
    runes = having(Water=(8, 0), Dark=(1, 0), Air=(1, 0))
    assert rules.set_potential(runes, rune, 12, STAR)[rune].potential == 12
    with pytest.raises(Refusal, match=f"Water 8 limits {rune} to 12"):
        rules.set_potential(runes, rune, 13, STAR)


@given(st.lists(st.tuples(st.sampled_from(Rune), st.integers(0, 21))), st.sampled_from(Elements))
def test_no_edits_break_a_limit(edits, elements):
    runes = Runes()
    for rune, potential in edits:
        try:
            runes = rules.set_potential(runes, rune, potential, elements)
        except Refusal:
            continue
    assert all(runes[a].potential + runes[b].potential <= 20 for a, b in opposers(elements).items())
    assert sum(runes[each].potential > 10 for each in (Rune.MAN, Rune.BEAST, Rune.PLANT)) <= 1


def test_a_taint_changes_the_opposer():
    runes = having(Water=(15, 0), Dark=(5, 0), Moon=(4, 0)).but(taints={Rune.FIRE: Rune.MOON})
    assert rules.set_potential(runes, Rune.FIRE, 15, STAR)[Rune.FIRE].potential == 15
    assert state(rules.sever(runes, Rune.FIRE, STAR), "Moon") == (4, 2)


@pytest.mark.parametrize(
    ("percent", "potential"), [(0, 1), (62, 12), (63, 13), (75, 15), (120, 19)]
)
def test_a_percent_rune_is_imported(percent, potential):
    assert rules.from_percent(percent) == potential


def test_an_import_only_warns_of_conflicts():
    runes = rules.imported(Runes(), {Rune.AIR: 90, Rune.DEATH: 75}, STAR)
    assert state(runes, "Life") == (5, 0)
    assert rules.conflicts(runes, STAR) == ["Dark and Air total 28", "Air and Earth total 28"]


@pytest.mark.parametrize(
    ("factors", "name"),
    [
        ((-2, -1), "Severed"),
        ((0,), "Nominal"),
        ((1,), "Partial"),
        ((2, 3), "Minor"),
        ((4, 7), "Major"),
        ((8, 15), "Affiliated"),
        ((16, 31), "Aligned"),
        ((32, 63), "Embodied"),
        ((64, 500), "Integrated"),
    ],
)
def test_a_factor_is_named_by_the_highest_row_reached(factors, name):
    assert {rules.factor_name(each) for each in factors} == {name}


def test_a_factor_stays_within_its_potential():
    with pytest.raises(Refusal, match="can't exceed"):
        rules.set_factor(Runes(), Rune.AIR, 11)
    with pytest.raises(Refusal, match="Life's potential below its factor"):
        rules.set_potential(having(Life=(10, 8)), Rune.DEATH, 15, STAR)


def test_several_cults_give_the_best_factor():
    runes = rules.awaken(Runes(), Rune.AIR, 4, STAR)
    assert state(rules.awaken(runes, Rune.AIR, 2, STAR), "Air") == (10, 4)


def test_a_death_lord_severs_life():
    runes = rules.sever(having(Death=(15, 4), Life=(5, 0)), Rune.LIFE, STAR)
    assert (state(runes, "Death"), state(runes, "Life")) == ((22, 6), (-2, -2))
    assert state(rules.awaken(runes, Rune.DEATH, 8, STAR), "Death") == (22, 10)
    assert rules.conflicts(runes, STAR) == []
    with pytest.raises(Refusal, match="already"):
        rules.sever(runes, Rune.LIFE, STAR)


def test_severing_fire():
    runes = rules.sever(Runes(), Rune.FIRE, STAR)
    assert [state(runes, each) for each in ("Fire", "Dark", "Water", "Air", "Earth")] == [
        *((-2, -2), (20, 0), (10, 2), (0, 0), (10, 0))
    ]


@pytest.mark.parametrize(
    ("factor", "presence", "options", "limit"),
    [(0, 0, {}, 150), (4, 0, {}, 230), (4, 600, {}, 290), (0, 0, {"low_limits": True}, 75)],
)
def test_the_skill_limit(factor, presence, options, limit):
    runes = having(Death=(15, factor))
    assert skill_limit(runes, Rune.DEATH, presence, Options(**options), Scale.PERCENT) == limit


@pytest.mark.parametrize(
    ("method", "limit"), [("basic", 16), ("higher", 16), ("sum", 28), ("sum-plus", 28)]
)
def test_the_limit_in_points(method, limit):
    runes, options = having(Death=(16, 0), Fate=(12, 0)), Options(limit_method=method)
    assert skill_limit(runes, Rune.DEATH, 0, options, Scale.POINTS) == limit
    runes = runes.changed(Rune.DEATH, factor=4)
    assert skill_limit(runes, Rune.DEATH, 600, options, Scale.POINTS) == limit + 8 + 12


def test_a_higher_control_rune_lifts_the_limit_but_not_a_severed_one():
    runes, options = having(Life=(5, 0), Fate=(12, 0)), Options(limit_method=LimitMethod.HIGHER)
    assert skill_limit(runes, Rune.LIFE, 0, options, Scale.PERCENT) == 120
    severed = rules.sever(runes, Rune.LIFE, STAR)
    assert skill_limit(severed, Rune.LIFE, 900, options, Scale.PERCENT) == 0


def test_sum_plus_adds_the_control_runes_factors():
    runes, options = having(Fate=(12, 8)), Options(limit_method=LimitMethod.SUM_PLUS)
    assert [control_bonus(runes, plane, options) for plane in Plane] == [8, 0, 0, 0]
    assert Scale.PERCENT.of_points(8) == 40
    assert control_bonus(runes, Plane.GRAY_ZONE, options.but(gray_sum_plus=True)) == 8
    assert control_bonus(runes, Plane.MUNDANE, Options(limit_method=LimitMethod.SUM)) == 0
