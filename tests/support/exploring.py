"""Searches a myth's guided quests, with loaded dice, for all that the myth can tell."""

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
from rules.campaign.myths import current_station, deeds, remembering
from rules.campaign.myths.hero_questions import Asking
from rules.campaign.play_menu import starters as ready_made
from rules.campaign.rolls.open_roll import OpenRoll
from rules.campaign.setup import starting
from rules.dice import Dice
from rules.heroquest.quest import Phase, Quest
from rules.model import ABSENT
from rules.myths.memory import ChangeKind, LastingChange, MythChange, Witness
from rules.names import key
from rules.sheets.starters import starters
from rules.store import schema

PLAYER = ABSENT
GOOD, BAD = 5, 96
WINS, LOSES, NOBODY_WINS = (GOOD, BAD), (BAD, GOOD), (BAD,)
"""The D100s of one click, over and over."""
HELPED_WINS, HELPED_LOSES = (GOOD, *WINS), (GOOD, *LOSES)
"""The same, for a round in which a helper rolls first."""
WINS_ONCE = (*WINS, *LOSES * 12)
"""For a click that runs on into the next station's rolls."""
DECISIONS = (Asking, Onward, OwnOutcome, Wagering)
_LONGEST_COMBAT = 12
_FILLED_IN = re.compile(r"\{[^}]*}|\[[^]]*]")


class Line(NamedTuple):
    """Something that a myth can tell, with what it depends on."""

    station: str
    words: str
    when: tuple[str, ...] = ()
    speaker: str = ""
    """The role whose companion says it."""


def lines_of(myth):
    """List what some guided quest must tell. Approaches and ways are there by label, too."""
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


def _offers_approaches(keys):
    return any(each.startswith(MARK) for each in keys)


def _plain_answer(question, choices):
    """Let a roll stand, confirm what was asked for, and otherwise take the usual step."""
    if isinstance(question, OpenRoll):
        return choices[-1].key
    return max(choices, key=lambda each: (each.key == "yes", each.emphasis is Emphasis.MAIN)).key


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
        self._waiting, self._order, self._seen = [], count(), None
        self._tried, self._visits = set(), Counter()

    def search(self):
        """Return the lines that no quest told."""
        with closing(self._db):
            schema.migrate(self._db)
            self._do(starting.start("Search"))
            empty = self._db.serialize()
            for retold, hero in zip((True, False), self._two_heroes(), strict=True):
                self._restore(empty)
                if retold:
                    self._make_lasting_facts_hold()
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
        self._seen = None

    def _two_heroes(self):
        """Pick starters who take different roles, so that each role is some quest's companion."""
        gods = [role.figure for role in self.myth.roles]
        return [each for god in gods for each in starters() if each.title.endswith(f" {god}")][:2]

    def _make_lasting_facts_hold(self):
        act, myth = self._act(), self.myth
        witness = Witness(quest=0, name="Somebody", date=act.date)
        for at in myth.stations:
            for fact in sorted(set(at.facts_set()) & set(myth.lasting)):
                where = {"myth": myth.name, "station": at.name}
                change = MythChange(**where, kind=ChangeKind.FACT, text=fact, words=(fact,))
                act.add(LastingChange(change=change, made=(witness,), holds=True))
        act.start_card("Earlier quests")
        commit(act, None)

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
        station = self.myth.station(stop.station)
        fights = bool(station and station.combat) and _offers_approaches(stop.keys)
        for label, fact in station.deeds.items() if station else ():
            if not stop.situation.meets([fact]):
                self._restore(stop.saved)
                quest = self._look()[1]
                self._do(deeds.do(quest.id, quest.scene.number, key(label)))
                self._play_on(WINS)
        for choice in stop.keys:
            if fights:
                self._try_in_a_combat(stop, choice)
                continue
            third = HELPED_WINS if station and station.combat else WINS_ONCE
            for luck in (WINS, LOSES, third):
                self._restore(stop.saved)
                if not self._take(choice, luck):
                    break

    def _try_in_a_combat(self, stop, choice):
        """Open a combat with one approach, and fight it out. Later rounds offer nothing new."""
        for luck in (HELPED_WINS, WINS, HELPED_LOSES, LOSES, NOBODY_WINS):
            untold = [each for each in self.untold if each.station == stop.station]
            if luck is not HELPED_WINS and (not untold or choice == "concede"):
                return
            self._restore(stop.saved)
            self._take(choice, luck, fighting=stop.station)
            goes_on = luck is HELPED_WINS or choice == stop.keys[0]
            for _ in range(_LONGEST_COMBAT * goes_on):
                _, quest, _, choices = self._look()
                if quest.scene.title != stop.station or not choices:
                    break
                self._take(choices[0].key, luck, fighting=stop.station)

    def _take(self, choice, luck, fighting=None):
        """Make a choice, and go on to the next that matters. Return the number of D100s rolled."""
        return self._click(choice, luck) + self._play_on(luck, fighting)

    def _play_on(self, luck, fighting=None):
        rolled = 0
        for _ in range(4 * _LONGEST_COMBAT):
            act, quest, prompt, choices = self._look()
            if quest.phase is Phase.ENDED:
                self._hear("", f"Ending: {tales.of(act, quest.id).ending}")
                break
            question, keys = prompt.question, tuple(each.key for each in choices)
            if _offers_approaches(keys) and quest.scene.title == fighting:
                break
            if isinstance(question, Wagering) and len(keys) > 2:
                keys = (keys[0], keys[-1])
            if isinstance(question, DECISIONS) or _offers_approaches(keys):
                self._keep(act, quest, keys)
                break
            rolled += self._click(_plain_answer(question, choices), luck)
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
        self._seen = self._seen or self._look_anew()
        return self._seen

    def _look_anew(self):
        act = self._act()
        (quest,) = act.all(Quest)
        for prompt in act.all(Prompt, tags.quest(quest.id)):
            asked = asking.as_it_stands(act, prompt)
            if PLAYER in asked.users and not isinstance(prompt.question, Openings):
                own = [c for c in asked.choices if PLAYER in asked.open_to(c) and not c.boxes]
                buttons = [each for each in own if not each.menu or each.key == "concede"]
                return act, quest, prompt, buttons or own
        assert quest.phase is Phase.ENDED, f"nothing waits for the player at {quest.scene.title}"
        return act, quest, None, []

    def _click(self, choice, luck):
        act, quest, prompt, choices = self._look()
        label = next(each.label for each in choices if each.key == choice)
        if station := current_station.last_station(act, quest.id):
            self._hear(station.name, f"Click: {label}")
        return self._do(prompts.answer(prompt.card, prompt.id, choice), luck)

    def _do(self, request, luck=(GOOD,)):
        act = self._act(dice := Loaded(luck))
        commit(act, request.run(act))
        self._seen = None
        self._hear(None, " ".join(" ".join(each.text for each in act.events).split()))
        return dice.d100s

    def _hear(self, station, told):
        heard = (each for each in self.untold if station in (None, each.station))
        self.untold -= {each for each in heard if self._pieces[each] in told}
