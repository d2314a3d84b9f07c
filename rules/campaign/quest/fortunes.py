"""Working out from the journal what a quest has given each hero for good, and what it has taken."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from rules.campaign.characters import players
from rules.campaign.core import Act
from rules.campaign.history.readers import Reader
from rules.heroquest.gifts import Gifts
from rules.heroquest.quest import Quest
from rules.heroquest.ways_back import WaysBack
from rules.model import Record
from rules.myths.tale import GainsAndLosses
from rules.sheets.character import Character, Status
from rules.sheets.sheet import Sheet
from rules.store.journal import State
from rules.store.records import RecordChange
from rules.words import count

R = TypeVar("R", bound=Record)

_FATES = {Status.DEAD: "died there", Status.LOST: "stayed there, lost for ever"}
_POINTS = "Hero Point"


def of_party(act: Act, quest: Quest) -> tuple[GainsAndLosses, ...]:
    """Sum up a returning quest's changes to each of its heroes, as far as the channel saw them."""
    entries = (e for e in act.journal.forwards(quest.id) if e.state is State.STANDING)
    reader = Reader(act, posting=True)
    public = [each.number for each in entries if reader.may_read(each)]
    changes = [*(each for number in public for each in act.journal.changes(number)), *act.changes()]
    heroes = filter(None, (act.find(Character, each) for each in quest.party))
    return tuple(_fortune(h, [each for each in changes if each.id == h.id]) for h in heroes)


def _fortune(hero: Character, changes: list[RecordChange]) -> GainsAndLosses:
    """Sum up one hero's changes. The numbers of those whom no player plays are not told."""
    fate = _FATES.get(hero.status, "")
    if not players.is_played(hero):
        return GainsAndLosses(character=hero.id, fate=fate)
    things, amounts, marks = Counter[str](), Counter[str](), Counter[str]()
    for sign, gifts in _versions(Gifts, changes):
        things.update({each.name: sign for each in gifts.gifts})
    for sign, ways in _versions(WaysBack, changes):
        things["a way back from death"] += sign * len(ways.myths)
    for sign, version in _versions(Character, changes):
        amounts.update({name: sign * value for name, value in _values(version.sheet)})
        amounts[_POINTS] += sign * version.hero.points
        marks["wound"] += sign * len(version.sheet.wounds)
        marks["geas"] += sign * len(version.sheet.geases)
    brought = [*+things, *(_amount(name, by) for name, by in (+amounts).items())]
    brought += ["a hurt that will not heal"] * (marks["wound"] > 0) + ["a geas"] * (
        marks["geas"] > 0
    )
    left = [*-things, *(_amount(name, by) for name, by in (-amounts).items())]
    return GainsAndLosses(character=hero.id, fate=fate, brought=tuple(brought), left=tuple(left))


def _versions(kind: type[R], changes: list[RecordChange]) -> Iterator[tuple[int, R]]:
    """List a record as it was before each change, with -1, and after it, with 1."""
    for change in (each for each in changes if each.kind == kind.stored_as):
        for sign, body in ((-1, change.before), (1, change.after)):
            if body:
                yield sign, kind.model_validate_json(body)


def _values(sheet: Sheet) -> Iterator[tuple[str, int]]:
    """List a sheet's abilities without what its gifts add, which are told as gifts."""
    return ((each.name, each.value) for each in sheet.but(bonuses=()).abilities())


def _amount(name: str, by: int) -> str:
    if name == _POINTS:
        return count(by, name)
    return f"{by} {name}" if name.isupper() else f"{count(by, 'point')} of {name}"
