"""Rolling against the `d20` package, and exact odds against icepool."""

import time
from collections.abc import Callable
from fractions import Fraction
from random import Random

import d20
import icepool

from rules.d100.levels import Verdict, judge
from rules.d100.odds import opposed_odds
from rules.dice import Dice, parse
from rules.dice.odds import weights

ORDINARY = ("1d20", "1d100", "2d6+3", "1d8+2+1d4", "4d6kh3", "(1d4+1)*2", "3d6+6", "8d6")
OWN, OTHER = 85, 60
ROUNDS = 15


def run() -> list[str]:
    assert weights(parse("20d20")) == _their_sum()
    assert opposed_odds(OWN, OTHER)[Verdict.WIN] == _their_opposed()
    return [
        f"Processor time, the best of {ROUNDS} rounds in turn; nothing is cached on either side",
        _race(f"Parse, roll and write {len(ORDINARY)} expressions", "d20", _ours, _theirs, 50),
        _race("Odds of 20d20", "icepool", lambda: weights(parse("20d20")), _their_sum, 5),
        _race(
            f"Odds of {OWN} against {OTHER}",
            "icepool",
            lambda: opposed_odds(OWN, OTHER),
            _their_opposed,
            20,
        ),
    ]


def _race(
    work: str, rival: str, ours: Callable[[], object], theirs: Callable[[], object], times: int
) -> str:
    rounds = [(_timed(ours, times), _timed(theirs, times)) for _ in range(ROUNDS)]
    our, their = map(min, zip(*rounds, strict=True))
    return f"{work}: {our * 1e6:,.0f} µs, {rival} {their * 1e6:,.0f} µs: {their / our:.1f}× faster"


def _timed(work: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times


_RNG, _ROLLER = Random(), d20.Roller()


def _ours() -> list[object]:
    return [parse(text).roll(Dice(_RNG)) for text in ORDINARY]


def _theirs() -> list[object]:
    _ROLLER._parse_cache.clear()
    return [str(_ROLLER.roll(text)) for text in ORDINARY]


def _their_sum() -> dict[int, int]:
    # A die remembers its sums, so each run starts from a new one.
    return dict((20 @ icepool.Die(range(1, 21))).items())


def _their_opposed() -> Fraction:
    """Each face is ranked once and the two dice compared, which is far quicker than all pairs."""

    def ranks(chance: int) -> icepool.Die:
        levels = ((die, judge(die, chance)) for die in range(1, 101))
        return icepool.Die([level.succeeded * (1_000 * level + chance - d) for d, level in levels])

    return (ranks(OWN) > ranks(OTHER)).probability(True)
