"""A form's boxes, and what its answers do to a draft. Only the boxes that were changed apply."""

from collections.abc import Iterator, Sequence

from rules import names
from rules.campaign.myth_editor.boxes import Slot
from rules.campaign.myth_editor.form_plans import FormPlan, wording
from rules.errors import NotFound, Refusal
from rules.myths import references
from rules.myths.keys import Holds, keys_of
from rules.myths.myth import END
from rules.myths.pieces import Entered, MythPiece, Spot
from rules.myths.station import Station

NEW = -1
"""A piece that has yet to be made has this id, or a lower one."""


def find(root: MythPiece, piece: int) -> Spot:
    if (spot := Spot(root).find(piece)) is None:
        raise NotFound("That part is no longer in the myth. /myth edit shows it as it is now.")
    return spot


def slots(spot: Spot, plan: FormPlan) -> list[Slot]:
    """List a form's boxes. One with nothing to pick from is left out."""
    myth, found = spot.root.so_far(), []
    for box in plan.boxes:
        *within, name = box.rstrip("!").split(".")
        target, label = spot, wording(spot.model, name).label
        if within:
            target, label = _inner(spot, within[0], int(within[1]), name, plan)
        key = target.keys[name]
        required = box.endswith("!") or (key.field.is_required() and not within)
        slot = Slot(target, key, myth, label, required)
        if slot.options() != []:
            found.append(slot)
        elif required:
            raise Refusal(f"The myth has no {label.lower()} yet. Add one under “The whole myth”.")
    return found


def _inner(spot: Spot, key: str, at: int, name: str, plan: FormPlan) -> tuple[Spot, str]:
    piece = next(iter(spot.piece.under(key)[at:]), MythPiece(id=NEW - at, key=key))
    inner, noun = spot.within(piece, at), wording(spot.model, key).label
    if name != next(iter(inner.keys)):
        return inner, f"Its {name}"
    is_one_of_several = any(box.startswith(f"{key}.1.") for box in plan.boxes)
    return inner, f"{noun} {at + 1}" if is_one_of_several else noun


def check_room(holder: Spot, key: str) -> None:
    if not has_room(holder, key):
        label = wording(holder.model, key).label.lower()
        raise Refusal(f"{holder.name} has no room for another {label}. Remove one first.")


def has_room(holder: Spot, key: str) -> bool:
    found = keys_of(holder.model)[key]
    most = 1 if found.holds is Holds.ONE else found.most
    return most is None or len(holder.piece.under(key)) < most


def inserted(root: MythPiece, holder: int, piece: MythPiece, after: int | None = None) -> MythPiece:
    def insert(into: MythPiece) -> MythPiece:
        ids = [each.id for each in into.parts]
        at = ids.index(after) + 1 if after in ids else len(ids)
        return into.but(parts=(*into.parts[:at], piece, *into.parts[at:]))

    check_room(find(root, holder), piece.key)
    return root.changed(holder, insert)


def filled(
    root: MythPiece, shown: Sequence[Slot], answers: Sequence[str], ids: Iterator[int]
) -> MythPiece:
    """Apply a form to the draft as it is now, which may no longer be as the form showed it."""
    made: dict[int, int] = {}
    touched = []
    for slot, value in _changes(shown, answers):
        piece, holder = slot.spot.piece, slot.spot.parent
        if piece.id <= NEW and piece.id not in made and holder:
            made[piece.id] = next(ids)
            root = inserted(root, holder.piece.id, piece.but(id=made[piece.id]))
        spot = find(root, made.get(piece.id, piece.id))
        root = _set(spot, slot, value)
        touched.append(spot.piece.id)
    for piece_id in touched:
        found = Spot(root).find(piece_id)
        if found and next(iter(found.keys.values())).field.is_required() and not found.name:
            if found.piece.values:
                how = "To be rid of one, open it from the station's card and remove it."
                raise Refusal(f"That {found.noun} has other values, so it can't be blank. {how}")
            root = references.removed(found)
    return root


def _changes(shown: Sequence[Slot], answers: Sequence[str]) -> list[tuple[Slot, Entered]]:
    if len(shown) != len(answers):
        raise NotFound("That form is out of date. Copy what you typed, and open it again.")
    changes, faults = [], []
    for slot, answer in zip(shown, answers, strict=True):
        try:
            if (value := slot.answered(answer)) != slot.value:
                changes.append((slot, value))
        except Refusal as refusal:
            faults.append(f"{slot.label}: {refusal}")
    if faults:
        raise Refusal("\n".join(faults))
    return changes


def _set(spot: Spot, slot: Slot, value: Entered) -> MythPiece:
    key, now = slot.key.name, slot._replace(spot=spot, myth=spot.root.so_far())
    if now.value not in (slot.value, value):
        raise Refusal(
            f"“{slot.label}” has been changed since this form was opened. "
            "Copy what you typed, and open it again from its card."
        )
    root = spot.root.changed(spot.piece.id, lambda piece: piece.given(key, value))
    if (known := now.options()) is not None:
        picks = [value] if isinstance(value, str) else value
        if gone := [each for each in picks if each and each not in known]:
            raise Refusal(f"{gone[0]} has been renamed or removed. Open the form again.")
    if key == next(iter(spot.keys)) and isinstance(value, str) and references.is_named(spot):
        _check_free(spot, value)
        return references.renamed(root, spot, value) if spot.name else root
    return root


def _check_free(spot: Spot, name: str) -> None:
    assert spot.parent
    rivals = [p for p in spot.parent.parts() if p.model is spot.model and p.piece != spot.piece]
    if not names.fold(name):
        raise Refusal("That name can't be seen. Give one with a letter in it.")
    if spot.model is Station and names.fold(name) == END:
        raise Refusal(f"“{END}” stands for the return. Call the station something else.")
    if names.fold(name) in (names.fold(each.name) for each in rivals):
        raise Refusal(f"There is already a {spot.noun} called “{name}”. Choose another name.")


def cleared(root: MythPiece, then: Spot, plan: FormPlan) -> MythPiece:
    """Take away what stood in the way of another kind of challenge, when its form was opened."""
    for key in filter(then.piece.has, plan.clears):
        root = root.replaced(find(root, then.piece.id).piece.given(key, ""))
        for part in then.piece.under(key):
            root = root.changed(part.id, lambda _: None)
    return root
