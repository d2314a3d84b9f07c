"""Editing one dilemma, piece by piece, in the myth editor's forms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules import names
from rules.campaign.core import Act, Form, Offer, Request, TextBox, View, gm_action, gm_query
from rules.campaign.dilemma_editor import shelf
from rules.campaign.myth_editor import form_answers
from rules.campaign.myth_editor.form_plans import FormPlan, plans, wording
from rules.campaign.myth_editor.own_dilemmas import DilemmaPiece, OwnDilemma
from rules.errors import NotFound, Refusal
from rules.myths import review
from rules.myths.keys import part_keys
from rules.myths.pieces import MythPiece, Spot
from rules.myths.review import Gap
from rules.saga import checking, content
from rules.saga.dilemma import ID_LIMIT, Dilemma, id_for

_OLD_BUTTON = "That button is from an older Godtime. /play lists your dilemmas."


@dataclass(frozen=True)
class DilemmaEditorView(View):
    """One piece of a dilemma, with what keeps the whole from being played."""

    own: OwnDilemma
    spot: Spot
    gaps: Sequence[Gap]
    remarks: Sequence[str]
    news: str = ""


def _reviewed(act: Act, own: OwnDilemma) -> tuple[list[Gap], list[str]]:
    known, dilemma = shelf.known(act), own.root.unchecked()
    loose = (misfit for _, misfit in checking.loose_ends([dilemma], known))
    gaps = review.gaps_in(own.root, dilemma, loose)
    return gaps, [] if gaps else list(checking.remarks(dilemma, known))


def _card(act: Act, own: OwnDilemma, piece: int = 0, news: str = "") -> View:
    spot = Spot(own.root).find(piece) or Spot(own.root)
    again = show(own.id, spot.piece.id)
    return DilemmaEditorView(
        own, spot, *_reviewed(act, own), news, private=True, in_place=True, again=again
    )


def _changed(act: Act, own: OwnDilemma, root: MythPiece, piece: int, news: str) -> View:
    if root == own.root:
        return _card(act, own, piece, "Nothing is changed.")
    own = own.but(root=root)
    shelf.store(act, [own], f"{own.title}: {news}")
    return _card(act, own, piece, news)


def _find(root: MythPiece, piece: int) -> Spot:
    if (spot := Spot(root).find(piece)) is None:
        raise NotFound("That part is no longer in the dilemma. Open it again from /play.")
    return spot


def _as_it_was(act: Act, own: OwnDilemma, entry: int) -> MythPiece:
    later = act.journal.first_change_after(entry, OwnDilemma.stored_as, own.id)
    return OwnDilemma.model_validate_json(later.before).root if later and later.before else own.root


def _plan(spot: Spot, form: str = "") -> FormPlan:
    """Find one of a piece's forms or, with no id, the one that makes a new piece."""
    if (plan := plans(spot).get(form or next(iter(plans(spot))))) is None:
        raise NotFound(_OLD_BUTTON)
    return plan


def _form(title: str, submit: Request[View], spot: Spot, form: str = "") -> Form:
    boxes = [each.box() for each in form_answers.slots(spot, _plan(spot, form))]
    return Form(Offer.of(title, submit), boxes)


@gm_query("writing.dilemmas.show")
def show(act: Act, own: int, piece: int = 0) -> View:
    return _card(act, shelf.get(act, own), piece)


@gm_query("writing.dilemmas.ask_new")
def ask_new(act: Act) -> View:
    return _form("A new dilemma", begin(), Spot(DilemmaPiece()))


@gm_action("writing.dilemmas.begin")
def begin(act: Act, *answers: str) -> View:
    """Begin a dilemma, with an id that is made from its title and that no other has."""
    blank = Spot(DilemmaPiece(values={"id": "new"}))
    shown = form_answers.slots(blank, _plan(blank))
    root = form_answers.filled(blank.piece, shown, answers, shelf.new_ids(act))
    taken = {*content.dilemmas(), *(key for each in act.all(OwnDilemma) for key in each.keys)}
    key = next(each for each in _ids_for(root.text("title")) if each not in taken)
    own = OwnDilemma(id=act.new_id(), root=DilemmaPiece(values=root.given("id", key).values))
    shelf.store(act, [own], f"{own.title} is begun.")
    return _card(act, own)


def _ids_for(title: str) -> Iterator[str]:
    stem = id_for(title)[: ID_LIMIT - 4].strip("-") or "dilemma"
    yield stem
    yield from (f"{stem}-{number}" for number in range(2, 1_000))


@gm_query("writing.dilemmas.ask_copy")
def ask_copy(act: Act) -> View:
    about = "Its title. Your version takes its place in this campaign."
    box = TextBox("Which", content.shipped().dilemmas[0].title, about=about)
    return Form(Offer.of("Rewrite one of Godtime's", copy()), [box])


@gm_action("writing.dilemmas.copy")
def copy(act: Act, title: str = "") -> View:
    dilemma = names.pick(
        title, {each.title: each for each in content.shipped().dilemmas}, "dilemma"
    )
    if own := shelf.with_key(act, dilemma.id):
        return _card(act, own, 0, "You have a version of it already.")
    own = OwnDilemma(id=act.new_id(), root=shelf.pieces_of(dilemma, shelf.new_ids(act)))
    shelf.store(act, [own], f"{own.title} is copied.")
    return _card(act, own)


@gm_query("writing.dilemmas.open")
def open_form(act: Act, own: int, piece: int, form: str) -> View:
    spot = _find(shelf.get(act, own).root, piece)
    submit = save(own, piece, form, act.journal.next_number() - 1)
    return _form(_plan(spot, form).title, submit, spot, form)


@gm_action("writing.dilemmas.save")
def save(act: Act, own: int, piece: int, form: str, opened: int, *answers: str) -> View:
    """Apply what differs from the form as it was `opened`, so that later changes stay."""
    now = shelf.get(act, own)
    _find(now.root, piece)
    then = _find(_as_it_was(act, now, opened), piece)
    shown = form_answers.slots(then, _plan(then, form))
    root = form_answers.filled(now.root, shown, answers, shelf.new_ids(act, now))
    return _changed(act, now, root, piece, f"Changed the {then.noun}.")


def _blank(root: MythPiece, holder: int, key: str, piece: int = form_answers.NEW) -> Spot:
    spot = _find(root, holder)
    if key not in (each.name for each in part_keys(spot.model)):
        raise NotFound(_OLD_BUTTON)
    form_answers.check_room(spot, key)
    return spot.within(MythPiece(id=piece, key=key))


@gm_query("writing.dilemmas.add")
def add(act: Act, own: int, holder: int, key: str) -> View:
    blank = _blank(shelf.get(act, own).root, holder, key)
    assert blank.parent
    title = f"A new {wording(blank.parent.model, key).label.lower()}"
    return _form(title, save_new(own, holder, key), blank)


@gm_action("writing.dilemmas.new_part")
def save_new(act: Act, own: int, holder: int, key: str, *answers: str) -> View:
    now = shelf.get(act, own)
    ids = shelf.new_ids(act, now)
    blank = _blank(now.root, holder, key, next(ids))
    root = form_answers.inserted(now.root, holder, blank.piece)
    root = form_answers.filled(root, form_answers.slots(blank, _plan(blank)), answers, ids)
    at = blank.piece.id if part_keys(blank.model) else holder
    return _changed(act, now, root, at, f"Added the {blank.noun}.")


@gm_action("writing.dilemmas.remove_part")
def remove_part(act: Act, own: int, piece: int) -> View:
    now = shelf.get(act, own)
    spot = _find(now.root, piece)
    root, holder = now.root.changed(piece, lambda _: None), (spot.parent or spot).piece.id
    return _changed(act, now, root, holder, f"Removed the {spot.noun}. /undo brings it back.")


@gm_action("writing.dilemmas.put_in_play")
def put_in_play(act: Act, own: int) -> View:
    now = shelf.get(act, own)
    if _reviewed(act, now)[0]:
        raise Refusal(f"{now.title} can't be played yet. Its card shows what is missing.")
    now = now.but(in_play=Dilemma.model_validate(now.root.plain()))
    shelf.store(act, [now], f"{now.title} is put in play.")
    return _card(act, now, 0, "It is in play.")
