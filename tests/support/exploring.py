"""Searches a myth's guided quests, click by click and with loaded dice, for all that it can tell."""

import heapq
import re
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from rules import tags
from rules.campaign.challenges.approaches import MARK
from rules.campaign.core import Act, Caller, Emphasis, asking, prompts
from rules.campaign.core.campaigns import commit, load_games
from rules.campaign.core.cards import Prompt
from rules.campaign.gifts.wagers import Wagering
from rules.campaign.guided import gathering
from rules.campaign.guided.onward import Onward
from rules.campaign.guided.questions import OwnOutcome
from rules.campaign.guided.technique_buttons import Openings
from rules.campaign.history import tales
from rules.campaign.myths import current_station, remembering
from rules.campaign.myths.hero_questions import Asking
from rules.campaign.play_menu import starters as ready_made
from rules.campaign.rolls.open_roll import OpenRoll
from rules.campaign.setup import starting
from rules.dice import Dice
from rules.heroquest.quest import Phase, Quest
from rules.model import ABSENT
from rules.names import key
from rules.sheets.starters import starters
from rules.store import schema

PLAYER = ABSENT
GOOD, BAD = 5, 96
LUCKS = [(GOOD, BAD), (BAD, GOOD), (BAD,), (GOOD, GOOD, BAD), (GOOD, BAD, GOOD)]
"""The D100s of one click, over and over. In a combat a helper may roll before the two sides."""
_LONGEST_COMBAT = 16
_FILLED_IN = re.compile(r"\{[^}]*}|\[[^]]*]")


class Line(NamedTuple):
    """Something that a myth can tell, with what it depends on."""

    station: str
    words: str
    when: tuple[str, ...] = ()
    speaker: str = ""
    """The role whose companion says it."""


def lines_of(myth):
    """List what some guided quest must tell. An approach is there by its label, too."""
    every = tuple(dict.fromkeys(clause for each in myth.endings for clause in each.when))
    found = [Line("", f"Ending: {each.title}", every) for each in myth.endings]
    for role in myth.roles:
        found += [Line(at, words, speaker=role.name) for at, words in role.lines.items()]
    for at in myth.stations:
        plain = [at.text, at.guided.text, at.guided.won, at.guided.lost]
        plain += [text for foe in at.opponents for text in (*foe.lines, foe.falls, foe.wins)]
        plain += [text for q in at.questions for text in (q.ask, *(a.text for a in q.answers))]
        found += [Line(at.name, each) for each in plain]
        found += [Line(at.name, each.text, each.when) for each in at.additions]
        for label, way in at.choices.items():
            found += [Line(at.name, each, way.when) for each in (f"Click: {label}", way.text)]
        for each in at.every_approach():
            texts = (f"Click: {each.do}", each.won.text, each.lost.text)
            found += [Line(at.name, text, each.when) for text in texts]
    return {each for each in found if each.words}


def _longest_piece(words):
    return " ".join(max(_FILLED_IN.split(words), key=len).split())


class Loaded(Random):
    """Rolls its D100s from a pattern, and counts them."""

    def __init__(self, luck):
        super().__init__(0)
        self.faces, self.d100s = cycle(luck), 0

    def randint(self, a, b):
        self.d100s += b == 100
        return next(self.faces) if b == 100 else super().randint(a, b)


class Stop(NamedTuple):
    """A quest that waits for a decision, with its whole database."""

    saved: bytes
    station: str
    keys: tuple[str, ...]
    situation: object
    own_roles: frozenset[str]


class Explorer:
    """Tries every decision with every luck, and again wherever an untold line's facts differ."""

    def __init__(self, myth):
        load_games()
        self.myth, self.untold = myth, lines_of(myth)
        self._pieces = {each: _longest_piece(each.words) for each in self.untold}
        self._db = sqlite3.connect(":memory:", isolation_level=None)
        self._waiting, self._order = [], count()
        self._tried, self._visits = set(), Counter()

    def search(self):
        """Return the lines that no quest told."""
        with closing(self._db):
            schema.migrate(self._db)
            self._do(starting.start("Search"))
            empty = self._db.serialize()
            for hero in self._two_heroes():
                self._restore(empty)
                self._set_out(hero)
            while self.untold and self._waiting:
                stop = heapq.heappop(self._waiting)[-1]
                if new := self._novelties(stop) - self._tried:
                    self._tried |= new
                    self._try_everything(stop)
        return self.untold

    def _restore(self, saved):
        # A connection that has cached statements can crash if it is deserialized into.
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.deserialize(saved)
            copy.backup(self._db)

    def _two_heroes(self):
        """Pick starters who take different roles, so that each role is some quest's companion."""
        gods = [role.figure for role in self.myth.roles]
        return [each for god in gods for each in starters() if each.title.endswith(f" {god}")][:2]

    def _set_out(self, hero):
        self._do(ready_made.create(key(hero.title), "Yrsa"))
        others = len(self.myth.roles) - 1
        self._do(gathering.set_off_alone(self.myth.name, others, None, self.myth.power), (GOOD,))
        self._play_on((GOOD,))

    def _novelties(self, stop):
        ways = {(), *(each.when for each in self.untold)}
        found = {(when, *(stop.situation.meets([each]) for each in when)) for when in ways}
        if any(each.speaker and each.speaker not in stop.own_roles for each in self.untold):
            found.add(stop.own_roles)
        return {(stop.station, stop.keys, each) for each in found}

    def _try_everything(self, stop):
        fights = bool((station := self.myth.station(stop.station)) and station.combat)
        for choice in stop.keys:
            for luck in LUCKS if fights else LUCKS[:3]:
                self._restore(stop.saved)
                rolled = self._click(choice, luck) + self._play_on(luck)
                if fights and choice.startswith(MARK) and self._untold_at(stop.station):
                    self._fight_on(stop.station, luck)
                if not rolled:
                    break

    def _untold_at(self, station):
        return any(each.station == station for each in self.untold)

    def _fight_on(self, station, luck):
        for _ in range(_LONGEST_COMBAT):
            act, quest, _, choices = self._look()
            approaches = [each.key for each in choices if each.key.startswith(MARK)]
            if quest.scene.title != station or not approaches:
                return
            self._click(approaches[0], luck)
            self._play_on(luck)

    def _play_on(self, luck):
        """Click through whatever decides nothing of the myth's. Return the D100s rolled."""
        rolled = 0
        for _ in range(_LONGEST_COMBAT):
            act, quest, prompt, choices = self._look()
            if quest.phase is Phase.ENDED:
                self._hear("", f"Ending: {tales.of(act, quest.id).ending}")
                break
            question, keys = prompt.question, tuple(each.key for each in choices)
            is_the_myths = isinstance(question, Asking | Onward | OwnOutcome | Wagering)
            if is_the_myths or any(each.startswith(MARK) for each in keys):
                self._keep(act, quest, keys)
                break
            usual = next((each for each in choices if each.emphasis is Emphasis.MAIN), choices[0])
            rolled += self._click(keys[-1] if isinstance(question, OpenRoll) else usual.key, luck)
        return rolled

    def _keep(self, act, quest, keys):
        cast = {r.name: current_station.player(act, quest.id, r.name) for r in self.myth.roles}
        own = frozenset(role for role, hero in cast.items() if hero and hero.owner == PLAYER)
        situation = remembering.situation(act, quest.id)
        stop = Stop(self._db.serialize(), quest.scene.title, keys, situation, own)
        if self._novelties(stop) - self._tried:
            self._visits[place := (stop.station, keys)] += 1
            heapq.heappush(self._waiting, (self._visits[place] > 1, -next(self._order), stop))

    def _act(self, rng=None):
        caller = Caller(PLAYER, ABSENT, ABSENT, (ABSENT,), at=10**9)
        return Act(self._db, caller, Dice(rng or Random(0)))

    def _look(self):
        """Find the quest, the first prompt that waits for the player, and its buttons."""
        act = self._act()
        (quest,) = act.all(Quest)
        for prompt in act.all(Prompt, tags.quest(quest.id)):
            asked = asking.as_it_stands(act, prompt)
            if PLAYER in asked.users and not isinstance(prompt.question, Openings):
                own = [c for c in asked.choices if PLAYER in asked.open_to(c) and not c.boxes]
                return act, quest, prompt, [each for each in own if not each.menu] or own
        assert quest.phase is Phase.ENDED, f"nothing waits for the player at {quest.scene.title}"
        return act, quest, None, []

    def _click(self, choice, luck):
        _, quest, prompt, choices = self._look()
        label = next(each.label for each in choices if each.key == choice)
        self._hear(quest.scene.title, f"Click: {label}")
        return self._do(prompts.answer(prompt.card, prompt.id, choice), luck)

    def _do(self, request, luck=(GOOD,)):
        act = self._act(dice := Loaded(luck))
        commit(act, request.run(act))
        self._hear(None, " ".join(" ".join(each.text for each in act.events).split()))
        return dice.d100s

    def _hear(self, station, told):
        heard = (each for each in self.untold if station in (None, each.station))
        self.untold -= {each for each in heard if self._pieces[each] in told}
