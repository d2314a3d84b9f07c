"""Reviewing a draft myth: what keeps it from being played, and what would improve it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.myths import salvage
from rules.myths.keys import Holds, Key, keys_of
from rules.myths.myth import Myth
from rules.myths.pieces import MythPiece, Spot
from rules.myths.value_types import Misfit, Written
from rules.names import fold
from rules.words import listed


class Gap(NamedTuple):
    """Something that keeps a draft from being played, with the piece and the key to mend."""

    spot: Spot
    key: str
    cause: str


class Review(NamedTuple):
    """What a review found in a draft. Its `myth` is unchecked, and only for showing."""

    myth: Myth
    gaps: Sequence[Gap]
    unwritten: Sequence[MythPiece]
    """The stations with nothing to read out."""
    advice: Sequence[str]


def gaps_in(root: MythPiece, salvaged: Written, others: Iterable[Misfit] = ()) -> list[Gap]:
    """List what a tree of pieces lacks, and its misfits with those `others`, each at its piece."""
    spots = {each.place: each for each in Spot(root).walk()}
    gaps = [
        Gap(spot, name, f"it needs its “{name}”.")
        for spot in spots.values()
        for name, key in (keys_of(spot.model) | spot.keys).items()
        if key.field.is_required() and not _is_given(spot, key)
    ]
    for misfit in (*salvage.misfits(salvaged), *others):
        holders = (misfit.place[:length] for length in range(len(misfit.place), -1, -1))
        place = next(each for each in holders if each in spots)
        key = "".join(map(str, misfit.place[len(place) :][:1]))
        gaps.append(Gap(spots[place], key, str(misfit)))
    return gaps


def _is_given(spot: Spot, key: Key) -> bool:
    """Say whether a key has something to write. A list of parts that is short is a misfit."""
    if not key.has_parts:
        return spot.piece.has(key.name)
    return key.holds is not Holds.ONE or key.name in spot.piece.plain(spot.model)


def review(root: MythPiece) -> Review:
    myth = root.so_far()
    gaps = gaps_in(root, myth)
    unwritten = [each for each in root.under("stations") if not each.has("text")]
    advice = [*myth.remarks(), *_by_the_method(myth)] if myth.stations and not gaps else []
    return Review(myth, gaps, unwritten, advice)


def _by_the_method(myth: Myth) -> Iterator[str]:
    stations = myth.stations
    if not myth.summary:
        yield "It has no summary. What does this story explain?"
    if not any(each.has_a_challenge for each in stations):
        yield "No station has a challenge. What guards the magic?"
    if not myth.roles:
        yield "It has no roles. Who is in this story?"
    tested = {fold(each.lead or "") for each in stations}
    tested |= {fold(cameo.role) for each in stations for cameo in each.cameos}
    tested |= {fold(role) for each in stations for left in each.outcomes for role in left.roles}
    tested |= {fold(each.of or "") for each in myth.questions()}
    if idle := [role.name for role in myth.roles if fold(role.name) not in tested]:
        yield f"Give {listed(idle)} a moment: a station to lead, or a cameo."
    if not any(each.outcomes or each.gift or each.every_approach() for each in stations):
        yield "Nothing is left behind. Give a station an outcome, or a gift."
