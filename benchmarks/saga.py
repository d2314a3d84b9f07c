"""The saga's aims, over seeded sagas of each length.

`--runs 100` plays fewer, and `--dilemmas` adds a line for each dilemma, to tune them by.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from statistics import mean, quantiles

from benchmarks import _saga_play as playing
from benchmarks._saga_play import Played
from rules.names import fold
from rules.saga import checking, content
from rules.saga.content import Fate
from rules.saga.founding import LENGTHS
from rules.saga.state import SEASONS_A_YEAR, ClanLevel

_POSITIONS = ("first", "second", "third", "last")


def run(*options: str) -> Iterator[str]:
    parser = argparse.ArgumentParser("python -m benchmarks saga", description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000)
    parser.add_argument("--years", type=int, choices=LENGTHS)
    parser.add_argument("--dilemmas", action="store_true")
    given = parser.parse_args(options)
    if given.runs < 2:
        parser.error("--runs must be 2 or more")
    yield (
        f"{len(content.dilemmas())} dilemmas. One quest a year, which goes well {playing.QUEST}% "
        f"of the time; the doom's better ending is {playing.DOOM}%, plus readiness."
    )
    unread = _unread_customs()
    yield _aim(not unread, f"Customs that nothing reads: {'; '.join(unread) or 'none'}", "none")
    sensible, random = [], []
    for length in [given.years] if given.years else LENGTHS:
        yield f"{length} years, {given.runs:,} sagas for each kind of player"
        wise, wild = (_many(p, length, given.runs) for p in (playing.sensible, playing.at_random))
        yield from _endings(wise, wild, length)
        yield from _threads(wise, length)
        sensible += wise
        random += wild
    if given.dilemmas:
        yield from _by_dilemma(sensible, random)


def _many(player, length: int, runs: int, **how) -> list[Played]:
    return [playing.play(player, length, seed, **how) for seed in range(runs)]


def _aim(holds: bool, text: str, aim: str) -> str:
    return f"{'ok  ' if holds else 'MISS'} {text} (aim: {aim})"


def _better(sagas: list[Played]) -> float:
    return mean(each.fate in (Fate.TRIUMPH, Fate.SURVIVAL) for each in sagas)


def _endings(wise: list[Played], wild: list[Played], length: int) -> Iterator[str]:
    for name, sagas in (("Sensible", wise), ("Random", wild)):
        fates, ends = Counter(each.fate for each in sagas), [each.state.saga for each in sagas]
        shares = ", ".join(f"{fate} {fates[fate] / len(sagas):.0%}" for fate in Fate)
        levels = ", ".join(f"{e.label} {mean(s.level(e) for s in ends):.1f}" for e in ClanLevel)
        yield f"     {name}: {shares}; {levels}, readiness {mean(s.readiness for s in ends):.1f}"
    good, chance = _better(wise), _better(wild)
    yield _aim(0.6 <= good <= 0.85, f"Better endings, sensibly: {good:.1%}", "60% to 85%")
    lead = 100 * (good - chance)
    yield _aim(lead >= 25, f"Sensible over random: {lead:+.1f} points", "25 or more")
    for at, name in enumerate(_POSITIONS):
        lead = 100 * (_better(_many(playing.always(at), length, len(wise))) - chance)
        yield _aim(lead <= 10, f"Always the {name}, over random: {lead:+.1f} points", "10 at most")
    for name, sagas in (("sensibly", wise), ("at random", wild)):
        share = sum(each.at_an_extreme for each in sagas) / sum(each.seasons for each in sagas)
        yield _aim(
            share < 0.15, f"Seasons with a level at 0 or 10, {name}: {share:.1%}", "under 15%"
        )


def _threads(wise: list[Played], length: int) -> Iterator[str]:
    told = [each.state.saga.answered for each in wise]
    empty = 1 - sum(map(len, told)) / sum(each.seasons for each in wise)
    yield _aim(not empty, f"Seasons with no dilemma: {empty:.1%}", "none")
    caused = mean(bool(each.cause) for saga in told for each in saga)
    yield _aim(
        caused >= 0.25, f"Dilemmas that come of an earlier deed: {caused:.1%}", "25% or more"
    )
    firsts = [next((n for n, e in enumerate(saga, 1) if e.cause), 99) for saga in told]
    early = mean(each <= SEASONS_A_YEAR for each in firsts)
    text = f"Sagas whose first such comes in the first year: {early:.1%}"
    yield _aim(early >= 0.9, text, "all, taken as 90% or more")
    again = []
    for seed, first in enumerate(wise, len(wise)):
        second = playing.play(playing.sensible, length, seed, first.state.seen)
        again += (key in first.state.seen.ids for key, _ in second.choices)
    yield _aim(mean(again) < 0.2, f"Seen again in a second saga: {mean(again):.1%}", "under 20%")
    votes = _many(playing.sensible, length, len(wise), dissent=True)
    won = mean(each for saga in votes for each in saga.dissents)
    yield _aim(won >= 0.2, f"Votes that a steady dissenter wins: {won:.1%}", "20% or more")
    if length == max(LENGTHS):
        flocks = [hero.hero.worshippers for each in wise for hero in each.state.heroes]
        low, *_, high = tenths = quantiles(flocks, n=10)
        text = f"A hero's worshippers: median {tenths[4]:.0f}; 80% have {low:.0f} to {high:.0f}"
        yield _aim(low >= 100 and high <= 300, text, "100 to 300")


def _unread_customs() -> list[str]:
    data = content.shipped()
    others = (each.when for each in (*data.vows, *data.legacies, *data.epilogues))
    read = checking.customs_read((*checking.conditions_in(data.dilemmas), *others))
    made = (name for each in data.dilemmas for result in each.results() for name in result.sets)
    return [name for name in dict.fromkeys(made) if fold(name) not in read]


def _by_dilemma(sensible: list[Played], random: list[Played]) -> Iterator[str]:
    yield "Each dilemma: the sagas that it comes in, sensibly and at random; then sensible answers"
    wise, wild = (
        Counter(c for each in sagas for c in each.choices) for sagas in (sensible, random)
    )
    for key, dilemma in content.dilemmas().items():
        taken = [wise[key, at] for at in range(len(dilemma.answers))]
        met = sum(wild[key, at] for at in range(len(taken)))
        shares = " ".join(f"{each / max(1, sum(taken)):4.0%}" for each in taken)
        is_stock = sum(taken) >= 20 and max(taken) > 0.9 * sum(taken)
        note = "never drawn" if not met + sum(taken) else "one answer" if is_stock else ""
        comes = f"{sum(taken) / len(sensible):4.0%} {met / len(random):4.0%}"
        yield f"{key:32} {comes} | {shares:20} {note}"
