"""Renaming and removing the pieces of a myth, so that all that names them follows."""

from collections.abc import Callable

from rules.myths import quotes
from rules.myths.approaches import Approach
from rules.myths.conditions import Clause, Test
from rules.myths.guidance import SpellEffect
from rules.myths.myth import ASKS_ABOUT, END, Myth, Role
from rules.myths.pieces import LABEL, Entered, MythPiece, Spot
from rules.myths.questions import StationQuestion
from rules.myths.station import Fork, Station
from rules.myths.value_types import Refers, Written
from rules.names import fold

Fate = Callable[[Refers, str], str]
"""A function that gives what a name becomes: itself, another name, or nothing."""

_NAMED_AS: dict[type[Written], tuple[Refers, ...]] = {
    Station: (Refers.STATION, Refers.WAY),
    Role: (Refers.ROLE, Refers.QUOTE),
    StationQuestion: (Refers.QUOTE,),
}


def is_named(spot: Spot) -> bool:
    """Say whether other pieces refer to this one by name, so that its name must be unique."""
    return spot.model in (*_NAMED_AS, Fork, Approach, SpellEffect)


def renamed(root: MythPiece, spot: Spot, new: str) -> MythPiece:
    """Point every reference to the piece at `spot` to its new name."""
    old, kinds = fold(spot.name), _NAMED_AS.get(spot.model, ())
    if spot.model is Fork and spot.parent and fold(spot.parent.piece.text("expected")) == old:
        return root.changed(spot.parent.piece.id, lambda station: station.given("expected", new))
    if spot.model is StationQuestion and old in map(fold, root.so_far().known()[Refers.QUOTE]):
        # Another station asks under the old name, and the quotes stay with that.
        return root
    return _followed(root, lambda kind, name: new if kind in kinds and fold(name) == old else name)


def removed(spot: Spot) -> MythPiece:
    """Remove a piece, and the pieces that need it. Ways that led to it now lead past it."""
    before = spot.root.so_far()
    heir, was = _heir(before, spot), _folded(before)
    root, gone = spot.root.changed(spot.piece.id, lambda _: None), dict[Refers, set[str]]()

    def fate(kind: Refers, name: str) -> str:
        return name if fold(name) not in gone[kind] else heir if kind is Refers.WAY else ""

    # A choice or an outcome that goes may take a fact with it.
    while gone != (now := {k: was[k] - v for k, v in _folded(root.so_far()).items()}):
        gone = now
        root = _followed(root, fate)
    for entry in spot.root.under("entries"):
        if fold(entry.text("station")) in gone[Refers.STATION] and heir != END:
            root = root.changed(entry.id, lambda each: each.given("station", heir))
    above = spot.neighbour(-1) if spot.model is Station else None
    below = spot.neighbour(1)
    if above and _leads_below(above) and heir != (below.text("name") if below else END):
        root = root.changed(above.id, lambda each: each.given("next", heir))
    old = {each.id: each for each in spot.root.parts}
    return root.but(parts=tuple(_settled(old[each.id], each) for each in root.parts))


def _leads_below(station: MythPiece) -> bool:
    says_where = station.has("next") or station.has("choices")
    return not (says_where or (station.has("won") and station.has("lost")))


def _folded(myth: Myth) -> dict[Refers, set[str]]:
    return {kind: set(map(fold, among)) for kind, among in myth.known().items()}


def _heir(myth: Myth, spot: Spot) -> str:
    """Find where a station leads, by its first way that is not for a loss."""
    station = myth.station(spot.name) if spot.model is Station else None
    ways = sorted(myth.ways(station), key=lambda way: way.won is False) if station else []
    onward = [way.to for way in ways if way.to is not station]
    return onward[0].name if onward and onward[0] else END


def _settled(before: MythPiece, after: MythPiece) -> MythPiece:
    """Clear a station's `duel` if its lead has gone, and `expected` if that choice has."""

    def offers(station: MythPiece) -> bool:
        labels = (each.text(LABEL.name) for each in station.under("choices"))
        return fold(station.text("expected")) in map(fold, labels)

    if before.has("lead") and not after.has("lead"):
        after = after.given("duel", "")
    return after.given("expected", "") if offers(before) and not offers(after) else after


def _followed(root: MythPiece, fate: Fate) -> MythPiece:
    return _follow(Spot(root), fate) or root


def _follow(spot: Spot, fate: Fate) -> MythPiece | None:
    piece = spot.piece
    for key, refers in spot.model.refers.items():
        if not (value := piece.values.get(key)):
            continue
        if isinstance(value, dict):
            kept = {new: each for name, each in value.items() if (new := fate(refers, name))}
            piece = piece.given(key, kept)
            continue
        names = [value] if isinstance(value, str) else value
        if refers is Refers.CONDITION:
            now = [_clause(each, fate) for each in names]
        else:
            now = [fate(refers, each) for each in names]
        left = tuple(filter(None, now))
        # An outcome with no role left would become everybody's.
        is_needed = spot.keys[key].field.is_required() or key == "roles"
        if None in now or (not left and is_needed and refers is not Refers.CONDITION):
            return None
        piece = piece.given(key, "".join(left) if isinstance(value, str) else left)
    for key in filter(piece.values.get, spot.model.quoting):
        piece = piece.given(key, _requoted(piece.values[key], fate))
    return piece.but(parts=tuple(filter(None, (_follow(each, fate) for each in spot.parts()))))


def _requoted(value: Entered, fate: Fate) -> Entered:
    """Rewrite the names in curly brackets, in every text of a value."""

    def rewritten(text: str) -> str:
        return quotes.renamed(text, lambda name: fate(Refers.QUOTE, name))

    if isinstance(value, dict):
        return {name: rewritten(each) for name, each in value.items()}
    return rewritten(value) if isinstance(value, str) else tuple(map(rewritten, value))


def _clause(text: str, fate: Fate) -> str | None:
    """Rewrite a clause. It is empty if it now always holds, and None if it never can."""
    clause = Clause.read(text)
    name, denial = fate(ASKS_ABOUT[clause.test], clause.name), "not " * clause.negated
    if name == clause.name:
        return text
    if not name:
        return "" if clause.negated else None
    if clause.test is Test.FACT:
        return denial + name
    return f"{name} {'is' if clause.test is Test.PLAYED else 'was'} {denial}{clause.test.value}"
