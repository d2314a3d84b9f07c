import pytest

from rules.calendar import Date, Season
from rules.errors import Refusal
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import usual
from rules.saga import content, ending, founding, pursuits, quests, year
from rules.saga.content import Fate
from rules.saga.state import ClanLevel, SeenDilemmas, Walked
from tests.support.clans import NEIGHBOURS, ORLA, clan, dice
from tests.support.loaded_dice import loaded


def with_standings(state, *standings):
    pairs = zip(state.neighbours, standings, strict=True)
    return state.with_saga(neighbours=tuple(each.but(standing=n) for each, n in pairs))


def test_a_saga_begins_with_six_people_three_neighbours_and_levels_of_five():
    saga = clan().saga
    assert len({each.name for each in saga.people}) == len({e.office for e in saga.people}) == 6
    assert (len(saga.neighbours), saga.herds, saga.unity, saga.blessing) == (3, 5, 5, 5)
    dates = [Date.of(1626, Season.SACRED_TIME), Date.of(1627, Season.STORM, 56)]
    assert [ending.has_come(saga, each) for each in (*dates, dates[1].after(1))] == [0, 0, 1]
    late = founding.begin(1, 3, NEIGHBOURS, Date.of(1625, Season.DARK), SeenDilemmas(), dice())
    assert late.last_year == 1628


def test_unity_and_blessing_add_five_a_point_and_poor_herds_stop_recovery():
    saga = clan(unity=8, blessing=3, herds=3).saga
    assert (year.support_bonus(saga), year.ceremony_bonus(saga)) == (15, -10)
    hurt = clan().community.bereft(100)
    regains = [year.regains_people(saga.but(herds=herds)) for herds in (3, 4)]
    after = [hurt.after_season(dice(), sacred=True, regains=each)[0].people for each in regains]
    assert after == [400, 450]


@pytest.mark.parametrize(
    ("die", "severity", "herds"), [(1, 2, 4), (2, 2, 5), (6, 2, 6), (2, 3, 4), (6, 3, 5)]
)
def test_the_harvest(die, severity, herds):
    state = clan()
    state = state.but(community=state.community.but(troubles=(usual(TroubleKind.CHAOS, severity),)))
    assert year.sacred_time(state, loaded(die)).state.saga.herds == herds


def test_high_levels_fall_great_herds_grow_the_clan_and_the_year_is_recorded():
    (end,) = year.sacred_time(clan(herds=7, unity=8, blessing=10), loaded(3)).state.saga.years
    assert (end.year, end.herds, end.unity, end.blessing, end.people) == (1625, 7, 7, 9, 515)


def test_allies_give_readiness_only_at_the_last():
    state = with_standings(clan(), 3, 2, 3)
    ends = (state.but(date=Date.of(each, Season.SACRED_TIME)) for each in (1626, 1627))
    assert [year.sacred_time(each, loaded(3)).state.saga.readiness for each in ends] == [0, 2]


def test_a_neighbour_in_feud_raids_once_a_year():
    state = year.raids(with_standings(clan(), -3, -2, 0), dice()).state
    assert (state.saga.herds, state.community.troubles[0].kind) == (4, TroubleKind.RAIDS)
    assert year.raids(state, dice()).events == []
    assert year.raids(state.but(date=Date.of(1626)), dice()).state.saga.herds == 3


def test_readiness_comes_from_different_myths_that_help_and_at_most_two_a_year():
    state, track = clan(), []
    for myth, helped, when in [
        *[("A", False, 1625), ("A", True, 1625), ("A", True, 1625), ("B", True, 1625)],
        *[("C", True, 1625), ("A", True, 1626), ("C", True, 1626)],
    ]:
        state = state.but(date=Date.of(when))
        state = quests.come_home(state, Walked(myth=myth), [], dice(), helped=helped).state
        track.append(state.saga.readiness)
    assert track == [0, 1, 1, 2, 2, 2, 3]


def test_no_quest_adds_to_readiness_once_the_doom_has_come():
    state = clan(3)
    state = state.but(date=Date.of(state.saga.last_year, Season.SACRED_TIME))
    home = quests.come_home(state, Walked(myth="A"), [], dice(), helped=True)
    assert home.state.saga.readiness == 0


def test_a_quest_that_helps_brings_reputation_and_worshippers():
    home = quests.come_home(clan(), Walked(myth="A"), [ORLA.id], loaded(3, 4), helped=True)
    assert [(e.sheet.reputation, e.hero.worshippers) for e in home.state.heroes] == [
        (5, 42),
        (0, 0),
    ]


def test_readiness_and_the_four_endings():
    bonuses = [ending.modifier(clan(6, readiness=each).saga) for each in (0, 5, 6, 9, 10)]
    assert bonuses == [-40, -10, 0, 30, 40]
    assert ending.modifier(clan(3, readiness=10).saga) == 40
    fates = [ending.fate(clan(herds=n).saga, best_ending=b) for b in (True, False) for n in (5, 4)]
    assert fates == [Fate.TRIUMPH, Fate.SURVIVAL, Fate.EXILE, Fate.RUIN]


def test_an_epilogue_reads_the_vow():
    vow = content.vows()["riches"]
    for herds, words in ((10, vow.kept), (0, vow.broken)):
        told = ending.epilogue(clan(herds=herds, vows={ORLA.id: vow.id}), ORLA.id, Fate.RUIN, 0)
        assert told.startswith(words.replace("{hero}", "Orla").replace("{us}", "Hiording clan"))


def test_training_gives_1d6_less_1_in_a_skill_under_75():
    assert pursuits.train(ORLA, "Orate", loaded(6))[0].sheet.value("Orate") == 65
    master = ORLA.but(sheet=ORLA.sheet.with_ability("Orate", 75))
    for hero, skill in ((master, "Orate"), (ORLA, "Honor")):
        with pytest.raises(Refusal):
            pursuits.train(hero, skill, loaded())


def test_the_temple_teaches_spirit_magic_up_to_cha_and_rune_magic_for_pow():
    hero = ORLA.but(sheet=ORLA.sheet.but(spirit_magic=("Heal 8", "Mobility")))
    hero, _ = pursuits.learn_spirit_magic(hero, "heal")
    assert hero.sheet.spirit_magic == ("Heal 9", "Mobility")
    with pytest.raises(Refusal, match="CHA"):
        pursuits.learn_spirit_magic(hero, "Bladesharp")
    sheet = pursuits.sacrifice(ORLA, "Flight")[0].sheet
    assert (sheet.value("POW"), sheet.max_rune_points, sheet.rune_spells) == (9, 1, ("Flight",))


def test_each_level_is_tended_once_a_year_and_being_seen_wins_worshippers():
    state = clan()
    for when in (1625, 1625, 1626):
        state = pursuits.tend(state.but(date=Date.of(when)), ClanLevel.UNITY, dice()).state
    assert state.saga.unity == 7
    assert pursuits.be_seen(state, ORLA.id, loaded(4)).state.hero(ORLA.id).hero.worshippers == 4
