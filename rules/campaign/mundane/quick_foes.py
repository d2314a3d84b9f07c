"""Brings on foes: a character of the GM's, copies, a listed kind, or some from a few numbers."""

import re
from collections.abc import Iterator
from itertools import count as counting

from rules import names
from rules.campaign.characters import lookup, spent_foes
from rules.campaign.core import (
    NOTHING_MORE,
    Act,
    Emphasis,
    Form,
    Notice,
    Offer,
    TextBox,
    View,
    command_form,
    gm_action,
    gm_query,
)
from rules.campaign.mundane import current_skirmish, foe_list, spirits, visibility
from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.mundane import foes
from rules.mundane.foes import FoeKind, FoeNumbers, InSight, QuickFoe, is_spirit, without_number
from rules.sheets.body import MAX_POINTS
from rules.sheets.character import GM_RUN, Character, Status
from rules.words import listed, whole_number

MAX_AT_ONCE = 20
_COUNTED = re.compile(r"([0-9]+)\s*[x×]?\s+(\S.*)")


@gm_action("mundane.foes")
def bring_on(act: Act, name: str, count: int | None, numbers: FoeNumbers) -> None:
    """Bring on foes. With no numbers, the name is a character's of the GM's, or is on the list."""
    name = names.tidy(name)
    counted = _COUNTED.fullmatch(name)
    if counted and count is None and not act.named(Character, name, GM_RUN):
        count, name = whole_number(counted[1], 1, MAX_AT_ONCE), counted[2]
    model = FoeKind(name=name, sheet=numbers.sheet()) if numbers.given() else _model(act, name)
    if isinstance(model, FoeKind):
        made = make(act, model, count or 1)
    elif not count and _was_written_up(act, model):
        made = [_recall(act, model)]
    elif count or _is_only_a_pattern(act, model):
        made = make(act, _kind_of(act, model), count or 1)
    else:
        made = [visibility.target(act, model.id)]
    announce(act, made, model.manner if isinstance(model, FoeKind) else "")
    is_listed = foe_list.called(act, without_number(made[0].name))
    keep = [] if is_listed else [Offer.of("Add it to the list", foe_list.ask_to_add(made[0].id))]
    title = listed(each.name for each in made)
    act.answer_privately(Notice(title, [foes.described(made[0].sheet)], offers=keep))


def _model(act: Act, name: str) -> Character | FoeKind:
    """Find what a name means. A whole name beats the start of one, and a character the list."""
    mine = lookup.gm_run(act)
    mine = {without_number(each): character for each, character in mine.items()} | mine
    if not any(names.fold(each) == names.fold(name) for each in mine):
        for spent in spent_foes.everyone(act):
            if names.fold(name) in map(names.fold, (spent.name, without_number(spent.name))):
                return spent
        if kind := foe_list.called(act, name):
            return kind
    if names.matching(name, mine):
        return act.get(Character, names.pick(name, mine, "foe"))
    if names.matching(name, kinds := foe_list.kinds(act)):
        return names.pick(name, kinds, "foe")
    close = names.near(name, dict.fromkeys((*map(without_number, mine), *kinds)))
    guess = f" Did you mean {listed(close, 'or')}?" if close else ""
    raise Refusal(
        f"No character of yours, and no foe on the list, is called “{name}”.{guess} "
        "For a quick foe, give its attack too."
    )


def _kind_of(act: Act, model: Character) -> FoeKind:
    tactic = lookup.part(act, QuickFoe, model.id).tactic
    return FoeKind(name=without_number(model.name), sheet=foes.fresh(model.sheet), tactic=tactic)


def _was_written_up(act: Act, model: Character) -> bool:
    """Say whether a model is a retired quick foe that the GM has made more of."""
    retired = act.find(QuickFoe, model.id) and model.status is Status.RETIRED
    return bool(retired) and model not in spent_foes.everyone(act)


def _recall(act: Act, foe: Character) -> Character:
    """Bring a retired foe back, with nothing left of its last fight."""
    for kind in spent_foes.LEFT_BY_A_FIGHT:
        act.delete(kind(id=foe.id))
    return act.update(foe, status=Status.ACTIVE, sheet=foes.fresh(foe.sheet))


def _is_only_a_pattern(act: Act, model: Character) -> bool:
    """Say whether a model is a quick foe that can't come on itself, being here or spent."""
    unavailable = act.find(InSight, model.id) or model.status is not Status.ACTIVE
    return bool(act.find(QuickFoe, model.id) and unavailable)


def make(act: Act, kind: FoeKind, count: int) -> list[Character]:
    """Make quick foes, in the place of any that are spent, so that they don't pile up."""
    spent, made = [each for each in spent_foes.everyone(act) if _can_be_replaced(act, each)], []
    for _ in range(count):
        title, namesake = next(_free_names(act, kind.name, spent, numbered=count > 1))
        if old := namesake or (spent[0] if spent else None):
            spent.remove(old)
            for part in lookup.parts(act, old.id):
                act.delete(part)
        foe = Character(id=old.id if old else 0, name=title, sheet=kind.sheet)
        made.append(act.save(foe) if old else act.add(foe))
        act.save(QuickFoe.of(made[-1], kind.tactic))
    return made


def _can_be_replaced(act: Act, spent: Character) -> bool:
    """Say whether a spent foe is known to be as it was made, and no skirmish still shows it."""
    return bool(act.get(QuickFoe, spent.id).made_as) and not current_skirmish.of(act, spent.id)


def _free_names(
    act: Act, name: str, spent: list[Character], *, numbered: bool
) -> Iterator[tuple[str, Character | None]]:
    """List each name that a new foe could take, with the spent foe that has it now."""
    first = lookup.named(act, f"{name} 1", gm=True)
    for number in counting(1 if numbered or (first and first not in spent) else 0):
        title = f"{name[: NAME_LIMIT - 5]} {number}" if number else name
        if (holder := lookup.named(act, title, gm=True)) is None or holder in spent:
            yield title, holder


def announce(act: Act, made: list[Character], manner: str = "") -> None:
    """Tell of some foes of one kind, and put those with bodies into any skirmish here."""
    visibility.meet(act, *made)
    face = f"You face {listed(each.name for each in made)}. {manner}".strip()
    has_bodies = not is_spirit(made[0].sheet)
    if has_bodies and (skirmish := current_skirmish.here(act)):
        act.resume(skirmish.card, repost=True)
        act.say(face)
        with act.in_details():
            for each in made:
                current_skirmish.join(act, each)
        return
    lookup.file_under_quest(act)
    act.start_card("Foes" if made[1:] else "A foe")
    act.say(face)
    quest = lookup.quest_here(act)
    if not has_bodies:
        act.say("A spirit is fought in spirit combat, and takes no part in a skirmish.")
        spirits.offer(act, made)
    elif not (quest and quest.in_god_time):
        given = {} if act.find(QuickFoe, made[0].id) else {"character": made[0].name}
        start = command_form("skirmish", NOTHING_MORE, **given)
        act.offer("start a skirmish", start, Emphasis.MAIN, for_gm=True)
        act.offer("Attack…", command_form("attack", "target"))


@gm_query("mundane.ask_foes")
def ask(act: Act) -> View:
    boxes = [
        TextBox("Name", "6 Trollkin", about="For several, start with how many", limit=NAME_LIMIT),
        TextBox(
            "Attack %", default=str(foes.USUAL_ATTACK), about="They parry with it too", limit=5
        ),
        TextBox("Damage", default=foes.USUAL_DAMAGE, about="With any damage bonus"),
        TextBox("Hit points", default=str(foes.USUAL_HIT_POINTS), limit=5),
        TextBox("Armour", default="0", limit=5),
    ]
    return Form(Offer.of("Quick foes", from_form()), boxes)


@gm_action("mundane.foes_from_form")
def from_form(
    act: Act, name: str = "", attack: str = "", damage: str = "", points: str = "", armour: str = ""
) -> None:
    numbers = FoeNumbers(
        attack=whole_number(attack, 0, MAX_POINTS),
        damage=damage,
        hit_points=whole_number(points, 1, MAX_POINTS),
        armour=whole_number(armour, 0, MAX_POINTS),
    )
    bring_on(name, None, numbers).run(act)
    act.private_answer = None


@gm_query("mundane.foe_names")
def foe_names(act: Act) -> list[str]:
    quick = set(act.ids(QuickFoe))
    mine = lookup.gm_run(act).items()
    own = [without_number(name) if each in quick else name for name, each in mine]
    return list(dict.fromkeys((*own, *foe_list.kinds(act))))
