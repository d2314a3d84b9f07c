"""What a myth's file says: its phrases, its choices, and which of those serve its best ending."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import yaml

from rules.myths.conditions import Clause, Test
from rules.myths.reader import MythFile
from rules.names import fold

_PHRASE = 4
_NOT_TOLD = ("notes", "roll", "when", "sets", "lasting")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_FILLED_IN = re.compile(r"\{[^}]*}|\[[^]]*]")


def words(text: str) -> list[str]:
    """Split a text into its words and numbers. Signs and bars are neither."""
    return [found[0] for part in text.lower().split() if (found := _WORD.search(part))]


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from () if key in _NOT_TOLD else _texts(value)
    elif isinstance(node, list):
        for each in node:
            yield from _texts(each)
    else:
        yield str(node)


def _mappings(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, dict):
        yield node
    for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _mappings(each)


def _clauses(given: Any) -> list[Clause]:
    parts = given.split(";") if isinstance(given, str) else given or ()
    return [Clause.read(each) for each in parts]


def _facts(node: Any) -> set[str]:
    return {fold(c.name) for each in _mappings(node) for c in _clauses(each.get("sets"))}


class MythText:
    """Reads a myth's file as its author wrote it, apart from the code that plays it."""

    def __init__(self, file: MythFile) -> None:
        self.myth, tree = file.myth, yaml.safe_load(file.source)
        self._stations = {fold(each["name"]): each for each in tree["stations"]}
        names = {each.get("name") for each in _mappings(tree)}
        told = (each for each in _texts(tree) if each not in names)
        pieces = [words(piece) for text in told for piece in _FILLED_IN.split(text)]
        self._phrases = Counter(
            tuple(piece[at : at + _PHRASE])
            for piece in pieces
            for at in range(max(len(piece) - _PHRASE + 1, len(piece) == _PHRASE - 1))
        )
        self.endings = [each["title"] for each in tree.get("endings", ())]
        best = next((each for each in tree.get("endings", ()) if each.get("best")), {})
        self.best = best.get("title") or next((s.name for s in self.myth.stations if s.mends), "")
        self._wanted: dict[str, int] = {}
        self._to_visit = {fold(self.best)} & self._stations.keys()
        self._want(_clauses(best.get("when")))

    def count_own(self, cards: Iterable[str]) -> Iterator[int]:
        """Count each card's words that come from the file, the first time that they are shown."""
        unsaid = self._phrases.copy()
        for said in map(words, cards):
            own = set[int]()
            for at, size in product(range(len(said)), (_PHRASE - 1, _PHRASE)):
                if unsaid[phrase := tuple(said[at : at + size])]:
                    unsaid[phrase] -= 1
                    own.update(range(at, at + len(phrase)))
            yield len(own)

    def _want(self, clauses: list[Clause]) -> None:
        """Note what a condition needs, and what the ways of getting that need in turn."""
        for clause in clauses:
            name = fold(clause.name)
            if clause.test is Test.WON and not clause.negated:
                self._to_visit.add(name)
            if clause.test is not Test.FACT or name in self._wanted:
                continue
            self._wanted[name] = -1 if clause.negated else 1
            for title, station in () if clause.negated else self._stations.items():
                self._to_visit |= {title} if name in _facts(station) else set()
                for part in _mappings(station):
                    if name in _facts(part):
                        self._want(_clauses(part.get("when")))

    def deeds(self, title: str) -> dict[str, int]:
        """Give a station's deeds, each with how well it serves the best ending."""
        deeds = self._stations.get(fold(title), {}).get("deeds", {})
        return {
            label: self._worth(deed if isinstance(deed, dict) else {"sets": deed})
            for label, deed in deeds.items()
        }

    def choices(self, title: str) -> dict[str, int]:
        """Give a station's approaches, answers and ways, each with how well it serves the best."""
        station, found = self._stations.get(fold(title), {}), self.deeds(title)
        for part in _mappings(station):
            if label := part.get("do") or part.get("say"):
                found[label] = 2 * self._worth(part | {"lost": None}) + self._worth(
                    part.get("lost")
                )
        for label, way in station.get("choices", {}).items():
            to = way.get("to") if isinstance(way, dict) else way
            found[label] = 2 * self._worth(way) + len(self._beyond(to) & self._to_visit)
        if station.get("guided", {}).get("question"):
            found |= {each["name"]: self._worth(each) for each in station["outcomes"]}
        return found

    def _worth(self, part: Any) -> int:
        return sum(self._wanted.get(each, 0) for each in _facts(part))

    def _beyond(self, title: str | None) -> set[str]:
        seen, ahead = set[str](), [self.myth.station(title)]
        while ahead:
            if (station := ahead.pop()) and fold(station.name) not in seen:
                seen.add(fold(station.name))
                ahead += [way.to for way in self.myth.ways(station)]
        return seen
