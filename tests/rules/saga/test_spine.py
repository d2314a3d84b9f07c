"""The shipped dooms, homecomings, priesthood and epilogues."""

import re

import pytest

from rules.myths import reader
from rules.saga import answering, content, drawing, ending, quests
from rules.saga.content import Fate
from rules.saga.state import Walked
from rules.sheets.character import Character, Status
from rules.sheets.sheet import Sheet
from tests.support.clans import clan, dice

DOOMS = content.dooms().values()
EVERYDAY = [f.myth for name, f in reader.shipped().items() if name not in {d.myth for d in DOOMS}]
WALKS = [
    Walked(myth=myth.name, ending=title, best=best)
    for myth in EVERYDAY
    for title, best in [(e.title, e.best) for e in myth.endings] or [("", True), ("", False)]
]


def heroes(how_many, *, worshippers=0, status=Status.ACTIVE, **sheet):
    plain = (Character(id=30 + n, name="Same", sheet=Sheet(**sheet)) for n in range(how_many))
    return tuple(e.but(status=status, hero=e.hero.but(own_worshippers=worshippers)) for e in plain)


def test_there_are_two_dooms_with_a_myth_each():
    assert len({each.myth for each in DOOMS}) == len(DOOMS) == 2


@pytest.mark.parametrize("doom", DOOMS, ids=lambda each: each.id)
def test_each_scene_of_a_doom_offers_readiness_and_never_for_nothing(doom):
    for scene in (content.dilemmas()[each] for each in doom.scenes):
        open_to_all = [each.won for each in scene.answers if not each.when]
        assert sum(each.readiness > 0 for each in open_to_all) == 1, scene.id
        for result in (each for each in scene.results() if each.readiness > 0):
            assert min(result.herds, result.unity, result.blessing) < 0, scene.id


@pytest.mark.parametrize("walk", WALKS, ids=lambda each: f"{each.myth}: {each.ending or each.best}")
def test_every_ending_of_a_myth_comes_home_next_and_is_named(walk):
    state = quests.come_home(clan(), walk, (), dice(), helped=False).state
    posed = drawing.draw(state, content.dilemmas(), dice())
    assert posed.cause == f"the quest of {walk.myth}"
    assert f"{walk.myth} was {'won' if walk.best else 'lost'}" in posed.dilemma.when


def test_the_second_hero_to_be_ordained_has_a_scene_of_their_own():
    state = clan().but(heroes=heroes(2, characteristics={"POW": 18}, max_rune_points=5))
    titles = []
    for _ in state.heroes:
        posed = drawing.draw(state, content.dilemmas(), dice())
        titles.append(posed.dilemma.title)
        state = answering.settle(state, posed, 0, dice(), won=True).state
    assert titles == ["The Empty Stool", "Only One Hat"]
    assert [each.sheet.cult_rank for each in state.heroes] == ["priest", "priest"]


def test_a_hero_who_was_kept_from_the_priesthood_is_not_asked_in_the_other_scene():
    state = clan().but(heroes=heroes(2, characteristics={"POW": 18}, max_rune_points=5))
    for answer in (2, 0):
        posed = drawing.draw(state, content.dilemmas(), dice())
        assert posed.dilemma.title == "The Empty Stool"
        state = answering.settle(state, posed, answer, dice(), won=True).state
    assert drawing.draw(state, content.dilemmas(), dice()).dilemma.title != "Only One Hat"


@pytest.mark.parametrize("fate", Fate)
@pytest.mark.parametrize("worshippers", [0, 20, 120, 300])
@pytest.mark.parametrize("status", [Status.ACTIVE, Status.DEAD])
def test_four_heroes_who_are_just_alike_share_no_sentence(fate, worshippers, status):
    state = clan().but(heroes=heroes(4, worshippers=worshippers, status=status, cult="Humakt"))
    told = [ending.epilogue(state, each.id, fate, gifts=3) for each in state.heroes]
    sentences = [each for text in told for each in re.split(r"(?<=\.) ", text)]
    assert len(set(sentences)) == len(sentences) >= 8


def test_a_gods_line_is_told_only_of_that_gods_hero():
    state = clan()
    orlanthi, humakti = (ending.epilogue(state, e.id, Fate.EXILE, 0) for e in state.heroes)
    assert "two banishments" in orlanthi
    assert "Death called at ninety" in humakti


def test_a_large_ring_runs_out_of_lines_and_still_has_an_epilogue_each():
    state = clan().but(heroes=heroes(12))
    assert all(ending.epilogue(state, each.id, Fate.RUIN, 0) for each in state.heroes)
