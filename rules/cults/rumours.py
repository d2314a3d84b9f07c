"""Rumours: true, without numbers, and about a cult's own affairs alone. They take no dice."""

from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from rules.cults.cult import Cult
from rules.cults.ledger import Stock

MOST_RUMOURS = 2
_LEAST_CHANGE = {"members": (10, 10), "funds": (20_000, 50), "mythic": (4, 25)}
"""The least change that starts a rumour: an amount, and a percentage, since the last one."""

_SAYINGS = {
    ("members", True): (
        "The hall of {} is fuller than it was.",
        "There are new faces at the rites of {}, and not enough benches.",
        "Young people keep leaving home to join {}.",
        "The cooks of {} have sent for a bigger pot.",
    ),
    ("members", False): (
        "There are empty places on the benches of {}.",
        "The hymns of {} sound thinner than they did.",
        "Fewer come to the rites of {} than used to.",
    ),
    ("funds", True): (
        "Traders have grown very polite to {}.",
        "A smith has been asked for a larger strongbox by {}.",
        "The offering bowls of {} have been coming back heavy.",
    ),
    ("funds", False): (
        "The treasurer of {} has taken to counting things twice.",
        "They are burning tallow at the altars of {}, where they used to burn wax.",
        "The strongbox of {} takes fewer to lift than it did.",
    ),
    ("mythic", True): (
        "The priests of {} have been dreaming true.",
        "The Other Side feels close at the holy place of {}.",
        "The altar fire of {} has been seen to burn without wood.",
    ),
    ("mythic", False): (
        "The god of {} is slower to answer than before.",
        "The old paths are growing faint for the questers of {}.",
        "The diviners of {} now ask everything twice.",
    ),
}


class _Talk(NamedTuple):
    weight: float
    cult: Cult
    about: str
    rose: bool


def spread(cults: Sequence[Cult], hushed: Collection[int]) -> tuple[list[Cult], list[str]]:
    """Tell the most striking changes, one to a cult, and note that they have been told.

    Nothing is said of the `hushed`, whose gains and losses would betray an attack.
    """
    weight = attrgetter("weight")
    living = (cult for cult in cults if not cult.ended and cult.id not in hushed)
    each_cults = (max(_changes(cult), key=weight, default=None) for cult in living)
    told = sorted(filter(None, each_cults), key=weight, reverse=True)[:MOST_RUMOURS]
    after, lines = {cult.id: cult for cult in cults}, []
    said: set[str] = set()
    for _, cult, about, rose in told:
        sayings, times = _SAYINGS[about, rose], cult.rumours.get(about, 0)
        in_turn = (sayings[(cult.id + times + on) % len(sayings)] for on in range(MOST_RUMOURS))
        said.add(saying := next(each for each in in_turn if each not in said))
        lines.append(saying.format(cult.name))
        talked_of = (cult.talked_of or Stock()).but(**{about: getattr(cult, about)})
        after[cult.id] = cult.but(talked_of=talked_of, rumours={**cult.rumours, about: times + 1})
    return list(after.values()), lines


def _changes(cult: Cult) -> Iterator[_Talk]:
    for about, (least, percentage) in _LEAST_CHANGE.items() if cult.talked_of else ():
        before = getattr(cult.talked_of, about)
        change = getattr(cult, about) - before
        if (weight := abs(change) / max(least, abs(before) * percentage / 100)) >= 1:
            yield _Talk(weight, cult, about, change > 0)
