"""The exact chances of a D100 roll, plain or opposed."""

from bisect import bisect_left
from fractions import Fraction

from rules.d100.levels import Level, Style, Verdict, judge, opposed_chances

_DIE = range(1, 101)


def _faces(chance: int, style: Style) -> dict[Level, range]:
    """List the faces that give each level, best first. A higher face never gives a better level."""
    faces, start = {}, 0
    for level in reversed(Level):
        stop = bisect_left(_DIE, 1 - level, start, key=lambda die: -judge(die, chance, style))
        faces[level], start = _DIE[start:stop], stop
    return faces


def level_odds(chance: int, style: Style = Style.HEROQUEST) -> dict[Level, Fraction]:
    """Give the chance of each level that can be rolled, best first."""
    faces = _faces(chance, style)
    return {level: Fraction(len(each), 100) for level, each in faces.items() if each}


def opposed_odds(own: int, other: int, style: Style = Style.HEROQUEST) -> dict[Verdict, Fraction]:
    """Give the chance of each verdict for the first side, from the chances on the sheets."""
    own, other = opposed_chances(own, other, style)
    ours, theirs = _faces(own, style), _faces(other, style)
    wins = ties = 0
    our_worse = their_worse = 100
    for level in (Level.CRITICAL, Level.SPECIAL, Level.SUCCESS):
        our_worse -= len(ours[level])
        their_worse -= len(theirs[level])
        wins += len(ours[level]) * their_worse
        if style is Style.RUNEQUEST:
            ties += len(ours[level]) * len(theirs[level])
        else:
            ahead, even = _by_margin(ours[level], theirs[level], other - own)
            wins, ties = wins + ahead, ties + even
    neither = our_worse * their_worse
    pairs = {
        Verdict.WIN: wins,
        Verdict.TIE: ties,
        Verdict.NEITHER: neither,
        Verdict.LOSS: 10_000 - wins - ties - neither,
    }
    return {verdict: Fraction(count, 10_000) for verdict, count in pairs.items()}


def _by_margin(ours: range, theirs: range, their_lead: int) -> tuple[int, int]:
    """Count the pairs of faces at one level that give us the larger margin, and an equal one."""
    # Their face that matches each of our margins; any higher face of theirs loses.
    first, stop = ours.start + their_lead, ours.stop + their_lead
    matched = range(max(first, theirs.start), min(stop, theirs.stop))
    below_all = len(range(first, min(stop, theirs.start)))
    return below_all * len(theirs) + len(matched) * (theirs.stop - 1) - sum(matched), len(matched)


def win_chance(own: int, other: int | None = None, style: Style = Style.HEROQUEST) -> Fraction:
    """Give the chance of winning an opposed roll or, with no `other`, of a plain success."""
    if other is not None:
        return opposed_odds(own, other, style)[Verdict.WIN]
    return Fraction(_faces(own, style)[Level.FAILURE].start - 1, 100)
