"""Bringing on foes: one of the GM's characters, copies of it, or quick ones from a few numbers."""

import re
from collections.abc import Iterator
from itertools import count as counting

from rules import names, words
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
from rules.campaign.mundane import armoury, current_skirmish, visibility
from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.mundane import foes
from rules.mundane.foes import FoeNumbers, InSight, QuickFoe
from rules.sheets.body import MAX_POINTS
from rules.sheets.character import GM_RUN, Character, Status
from rules.sheets.sheet import Sheet
from rules.words import listed, whole_number

MAX_AT_ONCE = 20
_COUNTED = re.compile(r"([0-9]+)\s*[x×]?\s+(\S.*)")
_NUMBERED = re.compile(r"\s+[0-9]+$")


@gm_action("mundane.foes")
def bring_on(act: Act, name: str, count: int | None, numbers: FoeNumbers) -> None:
    """With no numbers, the name is that of a character of the GM's, or of foes that are here."""
    name = names.tidy(name)
    counted = _COUNTED.fullmatch(name)
    if counted and count is None and not act.named(Character, name, GM_RUN):
        count, name = whole_number(counted[1], 1, MAX_AT_ONCE), counted[2]
    model = None if numbers.given() else _model(act, name)
    if model is None:
        made = _make(act, name, count or 1, numbers.sheet())
    elif not count and _was_written_up(act, model):
        made = [_recall(act, model)]
    elif count or _is_only_a_pattern(act, model):
        made = _make(act, _NUMBERED.sub("", model.name), count or 1, model.sheet.rested())
    else:
        made = [visibility.target(act, model.id)]
    _announce(act, made)
    act.answer_privately(Notice(listed(each.name for each in made), [_described(act, made[0])]))


def _model(act: Act, name: str) -> Character:
    mine = lookup.gm_run(act)
    stems = {_NUMBERED.sub("", each): character for each, character in mine.items()}
    if not any(names.fold(each) == names.fold(name) for each in stems | mine):
        for spent in spent_foes.everyone(act):
            if names.fold(name) in map(names.fold, (spent.name, _NUMBERED.sub("", spent.name))):
                return spent
    if not names.matching(name, stems | mine):
        close = names.near(name, stems)
        guess = f" Did you mean {listed(close, 'or')}?" if close else ""
        raise Refusal(
            f"You have no character called “{name}”.{guess} For a quick foe, give its attack too."
        )
    return act.get(Character, names.pick(name, stems | mine, "foe"))


def _was_written_up(act: Act, model: Character) -> bool:
    """Whether it is a retired quick foe that the GM has made more of."""
    retired = act.find(QuickFoe, model.id) and model.status is Status.RETIRED
    return bool(retired) and model not in spent_foes.everyone(act)


def _recall(act: Act, foe: Character) -> Character:
    """Bring a retired foe back, with nothing left of its last fight."""
    for kind in spent_foes.LEFT_BY_A_FIGHT:
        act.delete(kind(id=foe.id))
    return act.update(foe, status=Status.ACTIVE, sheet=foe.sheet.rested())


def _is_only_a_pattern(act: Act, model: Character) -> bool:
    """Whether it is a quick foe that can't come on itself, as it is here already or is spent."""
    unavailable = act.find(InSight, model.id) or model.status is not Status.ACTIVE
    return bool(act.find(QuickFoe, model.id) and unavailable)


def _make(act: Act, name: str, count: int, sheet: Sheet) -> list[Character]:
    """Make quick foes, in the place of any that are spent, so that they don't pile up."""
    spent, made = [each for each in spent_foes.everyone(act) if _can_be_replaced(act, each)], []
    for _ in range(count):
        title, namesake = next(_free_names(act, name, spent, numbered=count > 1))
        if old := namesake or (spent[0] if spent else None):
            spent.remove(old)
            for part in lookup.parts(act, old.id):
                act.delete(part)
        foe = Character(id=old.id if old else 0, name=title, sheet=sheet)
        made.append(act.save(foe) if old else act.add(foe))
        act.save(QuickFoe.of(made[-1]))
    return made


def _can_be_replaced(act: Act, spent: Character) -> bool:
    """Whether it is known to be as it was made, and no skirmish still shows it."""
    return bool(act.get(QuickFoe, spent.id).made_as) and not current_skirmish.of(act, spent.id)


def _free_names(
    act: Act, name: str, spent: list[Character], *, numbered: bool
) -> Iterator[tuple[str, Character | None]]:
    """Each name that a new foe could take, with the spent foe that has it now."""
    first = lookup.named(act, f"{name} 1", gm=True)
    for number in counting(1 if numbered or (first and first not in spent) else 0):
        title = f"{name[: NAME_LIMIT - 5]} {number}" if number else name
        if (holder := lookup.named(act, title, gm=True)) is None or holder in spent:
            yield title, holder


def _announce(act: Act, made: list[Character]) -> None:
    visibility.meet(act, *made)
    if skirmish := current_skirmish.here(act):
        act.resume(skirmish.card, repost=True)
        for each in made:
            current_skirmish.join(act, each)
        return
    lookup.file_under_quest(act)
    act.start_card("Foes" if made[1:] else "A foe")
    act.say(f"You face {listed(each.name for each in made)}.")
    quest = lookup.quest_here(act)
    if not (quest and quest.in_god_time):
        given = {} if act.find(QuickFoe, made[0].id) else {"character": made[0].name}
        start = command_form("skirmish", NOTHING_MORE, **given)
        act.offer("start a skirmish", start, Emphasis.MAIN, for_gm=True)
        act.offer("Attack…", command_form("attack", "target"))


def _described(act: Act, foe: Character) -> str:
    body, weapon = foe.sheet.body(), armoury.usable(act, foe)[:1]
    armed = (f"{w.name} {w.chance}%, {w.full_damage}, rank {w.strike_rank}" for w in weapon)
    armour = max(each.armour for each in body.locations)
    dodge = foe.sheet.rating("Dodge").value
    return "; ".join(
        [*armed, words.count(body.hit_points, "hit point"), f"armour {armour}", f"Dodge {dodge}%"]
    )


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
    return list(dict.fromkeys(_NUMBERED.sub("", n) if each in quick else n for n, each in mine))
