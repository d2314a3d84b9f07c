from collections import Counter

import pytest

from rules.heroquest.community import Folk
from rules.myths import reader
from rules.names import fold
from rules.saga import answering, casting, checking, conditions, content, drawing, ending, stakes
from rules.saga.content import Fate
from rules.saga.dilemma import Befalls, Comes, Office
from rules.saga.state import ClanLevel, ClanNeighbour
from rules.sheets.character import Status
from tests.support.clans import BRAN, CULT, ORLA, clan, dice, outside

DATA = content.shipped()
every_dilemma = pytest.mark.parametrize("dilemma", DATA.dilemmas, ids=lambda each: each.id)
MYTHS = [each.myth for each in reader.shipped().values()]
KNOWN = checking.KnownNames(DATA.dilemmas, MYTHS)
AFTERWORDS = (*DATA.vows, *DATA.legacies, *DATA.epilogues)


def plights(dilemma):
    """List the states that a dilemma is played in, each with those who are gone."""
    if dilemma.befalls is not Befalls.CULTS:
        empty = clan(herds=0, unity=0, blessing=0).but(community=Folk(id=1, name="Few", peers=1))
        yield clan(), {}
        yield empty.but(heroes=(ORLA,)), {}
        yield clan(herds=10, unity=10, blessing=10, readiness=10), {}
        dead = tuple(each.but(status=Status.DEAD) for each in (ORLA, BRAN))
        yield clan().but(heroes=dead), dict.fromkeys(Office, "Old Bones")
    if dilemma.befalls is not Befalls.CLANS:
        yield outside(CULT).but(others=(ClanNeighbour(id=9, name="Rivals"),)), {}
        yield outside(CULT.but(funds=0, mythic=0)), {}


@every_dilemma
def test_every_answer_plays_also_with_empty_levels_dead_people_and_a_lone_hero(dilemma):
    for state, gone in plights(dilemma):
        posed = drawing.pose(state, dilemma, dice())
        posed = posed.but(cast=posed.cast.but(gone=gone))
        shown = answering.shown(state, posed)
        assert len(shown) >= 2
        assert dilemma.cautious in [each.at for each in shown]
        assert "{" not in answering.text(state, posed) + str(shown)
        for at, answer in enumerate(dilemma.answers):
            for won in (True, False)[: len(answer.results)]:
                after, told = answering.settle(state, posed, at, dice(), won=won)
                assert told[0].text
                assert not any("{" in each.text for each in told)
                for each in filter(None, (after.saga, after.community, after.heritage)):
                    assert type(each).model_validate_json(each.model_dump_json()) == each
                if state.saga:
                    assert [each.office for each in after.saga.people] == list(Office)
                    assert after.community.people >= 1


@every_dilemma
def test_a_dilemma_keeps_to_its_sizes(dilemma):
    assert len(dilemma.text.split()) <= 80
    assert all(0 < len(each.text.split()) <= 60 for each in dilemma.results())
    assert all(each.advice for each in dilemma.answers)
    assert sum(not each.when for each in dilemma.answers) >= 3
    assert list(checking.remarks(dilemma, KNOWN)) == []


def expected(state, answer):
    """Work out what an answer's card promises, with its test won three times in five."""
    total = Counter()
    for share, result in zip((3, 2) if answer.is_tested else (5,), answer.results, strict=True):
        shown = stakes.numbers(state, result) | {
            "trouble": result.eases - (result.trouble.severity if result.trouble else 0),
            "lives": -bool(state.saga and (result.dies or result.leaves)),
            "own": bool(state.saga) * (result.priesthood + sum(result.possessions.values())),
        }
        total.update({key: share * value for key, value in shown.items()})
    return total


@every_dilemma
def test_no_answer_is_plainly_best(dilemma):
    """One is, if anybody can give it, and it beats each other answer and loses to it in nothing."""
    faced = {Befalls.CLANS: [clan()], Befalls.CULTS: [outside(CULT)]}
    for state in faced.get(dilemma.befalls, [clan(), outside(CULT)]):
        promised = {each.do: expected(state, each) for each in dilemma.answers}
        for answer in (each for each in dilemma.answers if not each.when):
            own = promised[answer.do]
            others = (each for do, each in promised.items() if do != answer.do)
            assert not all(own > each for each in others), (
                f"for {state.community.name}: {answer.do}"
            )


def test_every_name_stands_for_something():
    assert [
        (DATA.dilemmas[at].id, str(m)) for at, m in checking.loose_ends(DATA.dilemmas, KNOWN)
    ] == []
    assert len(content.dilemmas()) == len(DATA.dilemmas)
    facts = {*map(fold, KNOWN.facts()), *Fate, conditions.DEAD, ending.VOW_KEPT}
    facts |= {fold(each.name) for each in MYTHS}
    measures = set(map(fold, (*conditions.OF_THE_CLAN, *conditions.OF_A_HERO)))
    for text in (text for each in AFTERWORDS for text in each.when):
        clause, measure = conditions.read(text)
        is_known = fold(measure.what) in measures if measure else fold(clause.name) in facts
        assert is_known or text.endswith("played"), text


def test_every_custom_is_read():
    conditions_ = (*checking.conditions_in(DATA.dilemmas), *(each.when for each in AFTERWORDS))
    made = {fold(name) for each in DATA.dilemmas for r in each.results() for name in r.sets}
    assert made - checking.customs_read(conditions_) == set()


def test_a_sequel_can_come_to_whoever_queues_it():
    for dilemma in DATA.dilemmas:
        for sequel in (content.dilemmas()[r.sequel.id] for r in dilemma.results() if r.sequel):
            assert sequel.befalls in (dilemma.befalls, Befalls.ANYONE, Befalls.CLANS), sequel.id
            assert (dilemma.befalls, sequel.befalls) != (Befalls.CULTS, Befalls.CLANS), sequel.id


@pytest.mark.parametrize("level", ClanLevel)
def test_a_level_at_0_brings_a_crisis_that_lifts_it_at_a_price(level):
    state = clan(**{level.value: 0})
    crisis = drawing.draw(state, content.dilemmas(), dice()).dilemma
    assert crisis.comes is Comes.CRISIS
    for result in crisis.results():
        losses = [each for each in stakes.numbers(state, result).values() if each < 0]
        assert getattr(result, level) > 0
        assert losses or result.trouble or result.dies or result.leaves


@pytest.mark.parametrize("doom", DATA.dooms, ids=lambda each: each.id)
def test_a_doom_has_its_scenes_its_myth_and_every_ending(doom):
    scenes = [content.dilemmas()[each] for each in doom.scenes]
    assert [(each.comes, each.when, each.seasons) for each in scenes] == [(Comes.DOOM, (), ())] * 4
    assert doom.myth in reader.shipped()
    for fate in Fate:
        for vow in DATA.vows:
            state = clan(doom=doom.id, vows={ORLA.id: vow.id})
            told = [*ending.told(state, fate), ending.epilogue(state, ORLA.id, fate, 1)]
            assert "{" not in "".join(told)
            assert "Orla" in told[-1]


def coming(how):
    return [each for each in DATA.dilemmas if each.comes is how]


def test_the_library_has_the_sizes_that_two_sagas_need():
    openings = coming(Comes.OPENING)
    assert len([each for each in openings if any(r.sequel for r in each.results())]) >= 45
    assert len([each for each in openings if each.befalls is not Befalls.CLANS]) >= 20
    assert len(coming(Comes.SEQUEL)) >= 24
    assert len(coming(Comes.CRISIS)) == 3
    assert len(coming(Comes.DOOM)) == 4 * len(DATA.dooms) == 8
    assert len({each.title for each in DATA.dilemmas}) == len(DATA.dilemmas)


def test_about_half_of_the_answers_that_open_a_thread_queue_a_sequel():
    threads = [e for e in coming(Comes.OPENING) if any(r.sequel for r in e.results())]
    answers = [answer for each in threads for answer in each.answers]
    queueing = [each for each in answers if any(r.sequel for r in each.results)]
    assert 0.4 <= len(queueing) / len(answers) <= 0.65


def test_neither_the_cautious_answer_nor_the_test_has_a_usual_place():
    cautious = Counter(each.cautious for each in DATA.dilemmas)
    tested = Counter(at for e in DATA.dilemmas for at, a in enumerate(e.answers) if a.is_tested)
    for places in (cautious, tested):
        assert max(places.values()) < 0.45 * places.total()


def test_the_feud_is_won_only_against_an_enemy():
    roads = [
        (dilemma, answer)
        for dilemma in DATA.dilemmas
        for answer in dilemma.answers
        if any("won the feud" in each.sets for each in answer.results)
    ]
    assert len(roads) >= 4
    for dilemma, answer in roads:
        causes = [
            each
            for each in DATA.dilemmas
            if any(r.sequel and r.sequel.id == dilemma.id for r in each.results())
        ]
        clauses = (*answer.when, *dilemma.when, *(text for each in causes for text in each.when))
        assert "old rival" in map(str.strip, clauses), dilemma.id


def test_a_dilemma_about_the_old_rival_casts_no_other_enemy():
    state, dilemma = clan(), content.dilemmas()["boundary-stone"]
    rival, *others = state.saga.neighbours
    enemies = [each.but(standing=-2) for each in others]
    at_odds = state.with_saga(neighbours=(rival.but(standing=-1), *enemies))
    assert casting.cast(at_odds, dilemma, dice()).neighbour == rival.id
    at_peace = state.with_saga(neighbours=(rival.but(standing=1), *enemies))
    assert casting.cast(at_peace, dilemma, dice()) is None
