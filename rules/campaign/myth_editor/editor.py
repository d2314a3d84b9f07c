"""The editor's cards and forms: what a GM can do to any piece of a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.campaign.core import Act, Form, Offer, Request, View, confirm, gm_action, gm_query
from rules.campaign.history import undoing
from rules.campaign.myth_editor import corrections, drafts, form_answers
from rules.campaign.myth_editor.drafts import Draft
from rules.campaign.myth_editor.form_plans import FormPlan, plans, wording
from rules.errors import NotFound, Refusal
from rules.myths import references
from rules.myths.keys import part_keys
from rules.myths.pieces import MythPiece, Spot
from rules.myths.review import Review, review
from rules.words import listed

_NAMED_BY = 40


@dataclass(frozen=True)
class EditorView(View):
    """One piece of a draft. After a change it has `news`, and the `entry` that would undo it."""

    draft: Draft
    spot: Spot
    review: Review
    news: Sequence[str] = ()
    entry: int | None = None


def card(
    draft: Draft, piece: int = 0, *news: str, entry: int | None = None, in_place: bool = True
) -> EditorView:
    """Show a piece or, if it is gone, the whole myth."""
    spot = Spot(draft.root).find(piece) or Spot(draft.root)
    again = show(draft.id, spot.piece.id)
    return EditorView(
        draft, spot, review(draft.root), news, entry, private=True, in_place=in_place, again=again
    )


def changed(act: Act, draft: Draft, root: MythPiece, piece: int, news: str) -> View:
    """Store a draft's new pieces, and show one of them."""
    if root == draft.root:
        return card(draft, piece, "Nothing is changed.")
    if draft.quest:
        corrections.apply(act, draft.but(root=root), draft.quest)
    draft = drafts.store(act, draft.but(root=root, edited=True), news)
    return card(draft, piece, news, entry=act.journal.next_number())


@gm_query("writing.show")
def show(act: Act, draft_id: int, piece: int = 0) -> View:
    return card(drafts.get(act, draft_id), piece)


@gm_query("writing.gap")
def show_gap(act: Act, draft_id: int, within: int) -> View:
    """Show the first piece `within` one that needs mending, or else that the pattern asks for."""
    draft = drafts.get(act, draft_id)
    found = review(draft.root)
    pieces = [each.spot.piece for each in found.gaps] + [p for p in found.unwritten if p.prompt]
    inside = {each.piece.id for each in form_answers.find(draft.root, within).walk()}
    return card(draft, next((each.id for each in pieces if each.id in inside), within))


def _called(spot: Spot) -> str:
    name = spot.name if len(spot.name) <= _NAMED_BY else f"{spot.name[:_NAMED_BY]}…"
    return f"the {spot.noun} “{name}”" if name and spot.parent else f"the {spot.noun}"


def _plan(spot: Spot, form: str) -> FormPlan:
    if form not in plans(spot):
        raise NotFound("That button is from an older Godtime. /myth edit opens the myth again.")
    return plans(spot)[form]


def _form(title: str, submit: Request[View], spot: Spot, plan: FormPlan) -> Form:
    return Form(Offer.of(title, submit), [each.box() for each in form_answers.slots(spot, plan)])


def _now(act: Act) -> int:
    return act.journal.next_number() - 1


@gm_query("writing.open")
def open_form(act: Act, draft_id: int, piece: int, form: str, sure: bool = False) -> View:
    """Open one of a piece's forms. Another kind of challenge first asks about the old one."""
    draft = drafts.get(act, draft_id)
    spot = form_answers.find(draft.root, piece)
    plan, submit = _plan(spot, form), save(draft_id, piece, form, _now(act))
    in_the_way = [key for key in plan.clears if spot.piece.has(key)]
    if in_the_way and not sure:
        onward = open_form(draft_id, piece, form, True) if plan.boxes else submit
        line = f"{spot.name} will lose its {listed(in_the_way)}."
        return _asked(draft, spot, "Change the challenge?", [line], "Change it", onward)
    if not plan.boxes:
        return card(draft, piece, "It has no challenge.")
    return _form(spot.name or spot.noun.capitalize(), submit, spot, plan)


def _asked(
    draft: Draft, spot: Spot, question: str, lines: list[str], label: str, request: Request[View]
) -> View:
    back = Offer.of("Keep it", show(draft.id, spot.piece.id))
    return replace(confirm(question, lines, label, request, back), in_place=True)


@gm_action("writing.save")
def save(act: Act, draft_id: int, piece: int, form: str, opened: int, *answers: str) -> View:
    """Apply what differs from the form as it was `opened`, so that later changes stay."""
    draft = drafts.get(act, draft_id)
    form_answers.find(draft.root, piece)
    then = form_answers.find(drafts.as_it_was(act, draft_id, opened), piece)
    plan, ids = _plan(then, form), drafts.fresh_ids(act, draft.root)
    root = form_answers.filled(draft.root, form_answers.slots(then, plan), answers, ids)
    root = form_answers.cleared(root, then, plan)
    return changed(act, draft, root, piece, f"Changed {_called(form_answers.find(root, piece))}.")


def _blank(
    root: MythPiece, beside: int, key: str, piece: int = form_answers.NEW
) -> tuple[Spot, Spot]:
    """Make a new piece within another or, if that can't hold it, next to it. Give both."""
    spot = form_answers.find(root, beside)
    for holder in filter(None, (spot, spot.parent)):
        if key in (each.name for each in part_keys(holder.model)):
            return holder, holder.within(MythPiece(id=piece, key=key))
    raise NotFound("That button is from an older Godtime. /myth edit opens the myth again.")


@gm_query("writing.add")
def add(act: Act, draft_id: int, beside: int, key: str) -> View:
    holder, blank = _blank(drafts.get(act, draft_id).root, beside, key)
    form_answers.check_room(holder, key)
    title = f"A new {wording(holder.model, key).label.lower()}"
    submit = save_new(draft_id, beside, key, _now(act))
    return _form(title, submit, blank, next(iter(plans(blank).values())))


@gm_action("writing.new_part")
def save_new(act: Act, draft_id: int, beside: int, key: str, opened: int, *answers: str) -> View:
    draft = drafts.get(act, draft_id)
    ids = drafts.fresh_ids(act, draft.root)
    holder, blank = _blank(drafts.as_it_was(act, draft_id, opened), beside, key, next(ids))
    root = form_answers.inserted(draft.root, holder.piece.id, blank.piece, after=beside)
    shown = form_answers.slots(blank, next(iter(plans(blank).values())))
    root = form_answers.filled(root, shown, answers, ids)
    added = form_answers.find(root, blank.piece.id)
    # One that has parts of its own is shown, as those come next.
    at = added if part_keys(added.model) else holder
    return changed(act, draft, root, at.piece.id, f"Added {_called(added)}.")


@gm_query("writing.ask_remove")
def ask_to_remove(act: Act, draft_id: int, piece: int) -> View:
    draft = drafts.get(act, draft_id)
    spot = form_answers.find(draft.root, piece)
    lines = _side_effects(spot, references.removed(spot)) or ["Nothing else depends on it."]
    return _asked(draft, spot, f"Remove {_called(spot)}?", lines, "Remove", remove(draft_id, piece))


def _side_effects(removed: Spot, root: MythPiece) -> list[str]:
    """Tell what else a removal changes."""
    after, own = {s.piece.id: s.piece for s in Spot(root).walk()}, removed.walk()
    inside, lines = {each.piece.id for each in own}, []
    for spot in (each for each in Spot(removed.root).walk() if each.piece.id not in inside):
        where = f"{spot.parent.name}, " if spot.parent and spot.parent.parent else ""
        lead = f"{where}{_called(spot)}"
        lead = lead[0].upper() + lead[1:]
        if (now := after.get(spot.piece.id)) is None:
            lines.append(f"• {lead} goes too.")
            continue
        for key in (k for k, value in spot.piece.values.items() if now.values.get(k) != value):
            left = now.values.get(key, "")
            left = left if isinstance(left, str) else "; ".join(left)
            label = wording(spot.model, key).label
            lines.append(f"• {lead}: “{label}” {f'becomes {left}' if left else 'is cleared'}.")
    return lines


@gm_action("writing.remove")
def remove(act: Act, draft_id: int, piece: int) -> View:
    draft = drafts.get(act, draft_id)
    spot = form_answers.find(draft.root, piece)
    holder = spot.parent.piece.id if spot.parent else 0
    return changed(act, draft, references.removed(spot), holder, f"Removed {_called(spot)}.")


@gm_action("writing.move")
def move(act: Act, draft_id: int, piece: int, by: int) -> View:
    """Swap a piece with the one of its kind that is above it, with -1, or below it, with 1."""
    draft = drafts.get(act, draft_id)
    spot = form_answers.find(draft.root, piece)
    if not (other := spot.neighbour(by)) or not spot.parent:
        raise Refusal("It can't move any further.")
    swaps = {piece: other, other.id: spot.piece}
    parts = tuple(swaps.get(each.id, each) for each in spot.parent.piece.parts)
    root = draft.root.changed(spot.parent.piece.id, lambda holder: holder.but(parts=parts))
    return changed(act, draft, root, piece, f"Moved {_called(spot)} {'up' if by < 0 else 'down'}.")


@gm_action("writing.undo")
def undo(act: Act, draft_id: int, piece: int, entry: int) -> View | None:
    """Undo a change, and show the draft as it then is."""
    undoing.undo(entry).run(act)
    draft = act.find(Draft, draft_id)
    if draft is None:
        return None
    act.heading = act.card.heading
    del act.drafts[act.card.id]
    return card(draft, piece, "That is undone.")
