"""Whole sagas, played on the pure rules by four ready-made heroes."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from rules.calendar import Date, Season
from rules.d100.levels import judge
from rules.dice import Dice
from rules.heroquest.community import Folk
from rules.myths import reader
from rules.saga import (
    answering,
    content,
    drawing,
    effects,
    ending,
    founding,
    pursuits,
    quests,
    stakes,
    voting,
    year,
)
from rules.saga.content import Fate
from rules.saga.dilemma import Answer, Result
from rules.saga.state import (
    ALLIANCE,
    FEUD,
    TOP,
    Cast,
    ClanLevel,
    Heritage,
    Posed,
    SagaState,
    SeenDilemmas,
    Walked,
)
from rules.sheets.character import Character
from rules.sheets.sheet import Sheet
from rules.sheets.starters import starters
from rules.world import event_files, happenings
from rules.world.happenings import EventOutlook

QUEST = 65
"""The chance that the year's one quest, or whatever an answer starts, goes well."""
DOOM = 45
"""The chance of the better ending of the doom's myth, before readiness."""
PLAYERS = (1, 2, 3, 4)
_NEIGHBOURS = [(11, "Curlew clan"), (12, "Red Kettle clan"), (13, "White Ram clan")]
_MENDED = Result(eases=2)
_PURSUITS = list(pursuits.Pursuit)

Player = Callable[[SagaState, Posed, dict[int, Answer], Random], int]


class Played(NamedTuple):
    """A finished saga. `choices` has each dilemma's id with the place of its answer."""

    state: SagaState
    fate: Fate
    choices: list[tuple[str, int]]
    seasons: int
    at_an_extreme: int
    dissents: list[bool]


@cache
def heroes() -> list[Character]:
    """Make the ready-made D100 heroes, with as much of a sheet as a saga rolls."""
    made = []
    for starter in (each for each in starters() if not each.game):
        lines = starter.sections["Cult, MP and Rune points"].splitlines()
        sheet = Sheet(cult=lines[0].removeprefix("Cult: "), rune_points=3, max_rune_points=3)
        for section in ("Characteristics", "Runes", "Passions", "Skills"):
            for line in starter.sections[section].splitlines():
                name, _, value = line.rpartition(" ")
                sheet = sheet.with_ability(name, int(value))
        made.append(Character(id=len(made) + 101, name=starter.title, sheet=sheet))
    return made


@cache
def _rating(hero: int, abilities: tuple[str, ...]) -> int:
    return answering.best_ability(heroes()[hero - 101], abilities).value


def at_random(state, posed, answers, rng):
    return rng.choice(list(answers))


def always(position: int) -> Player:
    """Make a player who takes the answer in one place of the card, or its last."""
    return lambda state, posed, answers, rng: list(answers)[min(position, len(answers) - 1)]


def sensible(state, posed, answers, rng):
    """Weigh the stakes and chances that the card shows, and nothing else."""
    next_up = min(voting.from_the_speaker(state.saga.seats, state.date), key=lambda s: s.deeds)
    doer = state.heroes[PLAYERS.index(next_up.owner)].id

    def worth(at):
        answer = answers[at]
        if not answer.is_tested:
            return _worth(state, posed, answer.won)
        chance = _rating(doer, answer.roll) + answer.modifier if answer.roll else QUEST
        odds = min(95, max(5, chance)) / 100
        won, lost = (_worth(state, posed, each) for each in answer.results)
        return odds * won + (1 - odds) * lost

    return max(answers, key=lambda at: (worth(at), rng.random()))


# What a level is worth at each height: a point matters most near 0, and little above 7.
_HEIGHTS = (0, 3, 5, 6.5, 7.6, 8.6, 9.6, 10.5, 11, 11.3, 11.5)
_STANDINGS = {-3: -2.5, -2: -0.8, -1: -0.4, 0: 0, 1: 0.5, 2: 1.2, 3: 2.5}
_EACH = {"people": 0.12, "worshippers": 0.02, "reputation": 0.04}


def _worth(state: SagaState, posed: Posed, result: Result) -> float:
    saga, total = state.saga, 0.0
    for key, by in stakes.numbers(state, result).items():
        if key in _EACH:
            total += by * _EACH[key]
        elif key == "standing":
            now = state.neighbour(posed.cast.neighbour).standing
            total += _STANDINGS[min(ALLIANCE, max(FEUD, now + by))] - _STANDINGS[now]
        elif key == "readiness":
            useful = min(TOP, saga.length + 4)
            total += 2.5 * (min(useful, saga.readiness + by) - min(useful, saga.readiness))
        else:
            now = getattr(saga, key)
            total += _HEIGHTS[min(TOP, max(0, now + by))] - _HEIGHTS[now]
    total += 0.4 * result.eases * bool(state.community.troubles) + result.priesthood
    total -= 0.5 * result.trouble.severity if result.trouble else 0
    return total - bool(result.dies) - 0.5 * bool(result.leaves)


class _Game:
    def __init__(self, player: Player, length: int, seed: int, seen: SeenDilemmas, dissent: bool):
        self.player, self.dissent, self.rng = player, dissent, Random(seed)
        self.dice, self.outlook = Dice(self.rng), EventOutlook(on=True)
        self.choices, self.dissents = [], []
        saga = founding.begin(1, length, _NEIGHBOURS, Date(), seen, self.dice)
        dooms = {each.myth for each in content.dooms().values()}
        self.state = SagaState(
            date=Date(),
            community=Folk(id=1, name="Hiording clan", followers=20, peers=480),
            heritage=Heritage(id=1),
            seen=seen,
            saga=saga.but(seats=voting.seated((), PLAYERS)),
            heroes=tuple(self.rng.sample(heroes(), len(PLAYERS))),
            myths=tuple(each for each in reader.shipped() if each not in dooms),
        )

    def succeeds(self, chance: int) -> bool:
        return judge(self.dice.die(100), chance).succeeded

    def play(self) -> Played:
        seasons = extreme = 0
        for _ in range(self.state.saga.length):
            quest_season = self.rng.randrange(5)
            for season in range(5):
                self.dilemma()
                if season == quest_season:
                    self.quest()
                self.pursuits()
                self.state = year.raids(self.state, self.dice).state
                seasons += 1
                extreme += any(self.state.saga.level(each) in (0, TOP) for each in ClanLevel)
                self.end_season()
            self.state = year.sacred_time(self.state, self.dice).state
            self.end_season()
        saga = self.state.saga
        fate = ending.fate(saga, best_ending=self.succeeds(DOOM + ending.modifier(saga)))
        return Played(self.state, fate, self.choices, seasons, extreme, self.dissents)

    def dilemma(self):
        state = self.state
        if not (posed := drawing.draw(state, content.dilemmas(), self.dice)):
            return
        answers = answering.open_answers(state, posed)
        ballots = dict.fromkeys(PLAYERS, self.player(state, posed, answers, self.rng))
        if self.dissent:
            ballots[PLAYERS[-1]] = self.rng.choice([e for e in answers if e != ballots[PLAYERS[0]]])
        vote = voting.count(state.saga.seats, ballots, state.date)
        answer, seats, doer, won = answers[vote.answer], vote.seats, 0, True
        if answer.is_tested:
            seats = voting.after_deed(seats, vote.winners[0])
            doer = state.heroes[PLAYERS.index(vote.winners[0])].id
            won = self.succeeds(
                _rating(doer, answer.roll) + answer.modifier if answer.roll else QUEST
            )
        state = state.with_saga(seats=seats)
        self.state = answering.settle(
            state, posed, vote.answer, self.dice, won=won, doer=doer
        ).state
        self.choices.append((posed.dilemma.id, vote.answer))
        self.dissents.append(PLAYERS[-1] in vote.winners)

    def quest(self):
        """Walk a myth that has not yet given readiness. One that goes well eases a trouble by 2."""
        state, done = self.state, {each.myth for each in self.state.heritage.walked if each.best}
        name = self.rng.choice([each for each in state.myths if each not in done] or state.myths)
        best = self.succeeds(QUEST)
        titles = [e.title for e in reader.shipped()[name].myth.endings if e.best == best]
        walked = Walked(myth=name, ending=self.rng.choice(titles or [""]), best=best)
        party = [each.id for each in state.heroes]
        state = quests.come_home(state, walked, party, self.dice, helped=best).state
        self.state = effects.apply(state, Cast(), _MENDED, "", self.dice).state if best else state

    def pursuits(self):
        """Give each hero one of the six at random. A sensible one tends the lowest level."""
        for hero in self.state.heroes:
            pursuit = self.rng.choice(_PURSUITS)
            if pursuit is pursuits.Pursuit.BE_SEEN:
                if self.succeeds(_rating(hero.id, pursuits.TO_BE_SEEN)):
                    self.state = pursuits.be_seen(self.state, hero.id, self.dice).state
            elif pursuit is pursuits.Pursuit.TEND:
                levels = [each for each in ClanLevel if pursuits.can_tend(self.state, each)]
                self.rng.shuffle(levels)
                if self.player is sensible:
                    levels.sort(key=self.state.saga.level)
                if levels and self.succeeds(_rating(hero.id, pursuits.TO_TEND[levels[0]])):
                    self.state = pursuits.tend(self.state, levels[0], self.dice).state

    def end_season(self):
        state, dice = self.state, self.dice
        clan, sacred = state.community, state.date.season is Season.SACRED_TIME
        known = event_files.shipped()
        for event in happenings.draw(self.outlook, known, [clan], ["A"], state.date, dice).brewing:
            clan = happenings.befall(clan, event)[0] if event.community else clan
        clan, _ = clan.after_season(dice, sacred=sacred, regains=year.regains_people(state.saga))
        self.state = state.but(community=clan, date=state.date.next_season())


def play(player, length, seed, seen=None, *, dissent=False) -> Played:
    return _Game(player, length, seed, seen or SeenDilemmas(), dissent).play()
