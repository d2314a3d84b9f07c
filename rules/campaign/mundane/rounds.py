"""A skirmish's turns: who acts next, the end of a round, and the end of it all."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Choice, Emphasis, Question, prompts
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.mundane import (
    armoury,
    attacks,
    current_skirmish,
    defences,
    dying,
    remedies,
    running_spells,
    spell_turns,
    turn_order,
    visibility,
    wounding,
)
from rules.campaign.mundane.turn_order import Ranked
from rules.events import Topic
from rules.heroquest.quest import Quester
from rules.mundane.foes import QuickFoe
from rules.mundane.injuries import Injuries
from rules.mundane.skirmish import Skirmish
from rules.sheets.character import Character, Status
from rules.spells.effects import Deed
from rules.words import count, listed

GMS_MENU = "run the skirmish…"
_TARGET_BUTTONS = 3
_BLOWS_LISTED = 3


class SkirmishTurn(Question, stored_as="mundane.turn"):
    """What a skirmish waits for. It is asked anew for each turn, so no click works twice."""

    fleeting: ClassVar[bool] = True
    may_be_described: ClassVar[bool] = True

    skirmish: int

    def text(self, act: Act) -> str:
        ranked = turn_order.order(act, act.get(Skirmish, self.skirmish))
        if _is_won(act, ranked):
            return "One side can't fight on. End the skirmish, or go on."
        if due := turn_order.next_up(ranked):
            return f"{due.character.name} to act."
        return "Everybody has acted. Begin the next round." if ranked else "Bring on some fighters."

    def choices(self, act: Act) -> Iterator[Choice]:
        ranked = turn_order.order(act, act.get(Skirmish, self.skirmish))
        due, won = turn_order.next_up(ranked), _is_won(act, ranked)
        # While a hit waits for its defence, it is that card which is awaited.
        if hits := list(islice(_hits(act, ranked), _BLOWS_LISTED)):
            yield from hits
        elif due and not won:
            yield from _moves(act, due, ranked)
            yield Choice("round", "Next round", menu=GMS_MENU, for_gm=True)
        else:
            emphasis = Emphasis.MAIN if ranked and not won else Emphasis.PLAIN
            yield Choice("round", "Next round", emphasis=emphasis)
        emphasis, menu = (Emphasis.MAIN, None) if won and not hits else (Emphasis.PLAIN, GMS_MENU)
        yield Choice(
            "end", "End the skirmish", (), emphasis, menu, awaited=False, for_gm=bool(menu)
        )
        for each in (each.character for each in ranked):
            if each.status is Status.ACTIVE:
                yield Choice(
                    f"out.{each.id}",
                    f"Take out {each.name}",
                    menu=GMS_MENU,
                    awaited=False,
                    for_gm=True,
                )

    def answer(self, act: Act, key: str, *texts: str) -> "SkirmishTurn | None":
        skirmish, (move, *words) = act.get(Skirmish, self.skirmish), key.split(".")
        if move == "end":
            finish(act, skirmish)
            return None
        if move == "round":
            _end_round(act, skirmish)
        elif move == "out":
            _take_out(act, skirmish, act.get(Character, int(words[0])))
        elif due := turn_order.next_up(turn_order.order(act, skirmish)):
            with act.aside():
                _move(act, due, move, words[-1])
        if move == "arm":
            return self
        act.ask(self)
        return None

    def lapse(self, act: Act) -> None:
        finish(act, act.get(Skirmish, self.skirmish))

    def drop(self, act: Act) -> None:
        if skirmish := act.find(Skirmish, self.skirmish):
            act.delete(skirmish)
        act.edit(panel=None, offers=())
        super().drop(act)


def _is_won(act: Act, ranked: Sequence[Ranked]) -> bool:
    """Say whether all of the players' fighters, or all of the GM's, are out of the fight."""
    sides = {each.character.owner is None for each in ranked}
    able = {each.character.owner is None for each in ranked if each.able}
    # With no GM to end it, heroes must not be left to fight each other.
    return len(able) < 2 if act.settings.no_gm else able != sides


def _hits(act: Act, ranked: Sequence[Ranked]) -> Iterator[Choice]:
    for defender in (each.character for each in ranked):
        for card, attack in defences.unanswered(act, defender.id).items():
            if attack.hits:
                label, show = f"Show the blow on {defender.name}", prompts.fetch(card)
                yield Choice(f"show.{card}", label, [defender.owner], awaited=False, opens=show)


def _moves(act: Act, due: Ranked, ranked: Sequence[Ranked]) -> Iterator[Choice]:
    """List a fighter's moves. The cautious one attacks the likeliest foe, or else passes."""
    fighter, mark = due.character, due.character.id
    armed = due.weapon and not running_spells.forbidding(act, mark, Deed.ATTACK)
    who, others = [fighter.owner], [e for e in ranked if e is not due and e.able and armed]
    if act.settings.no_gm and fighter.owner:
        # With no GM to take them out, this is the way out of a fight, and an absent player's move.
        yield Choice(f"out.{mark}.own", "Withdraw", who, cautious=True)
    foes = [each.character for each in [e for e in others if e.opposes(due)] or others]
    foes.sort(key=lambda each: each.id != due.place.target)
    for at, foe in enumerate(foes):
        emphasis = Emphasis.PLAIN if at else Emphasis.MAIN
        menu = "Attack another…" if at >= _TARGET_BUTTONS else None
        key, cautious = f"hit.{mark}.{foe.id}", not at and foe.owner is None
        label, harmless = f"Attack {foe.name}", foe.owner is None
        yield Choice(key, label, who, emphasis, menu, cautious=cautious, harmless=harmless)
    if spells := spell_turns.cast_button(act, fighter):
        yield Choice(f"cast.{mark}", "Cast a spell", who, awaited=False, opens=spells)
    emphasis = Emphasis.PLAIN if foes else Emphasis.MAIN
    yield Choice(f"pass.{mark}", "Pass", who, emphasis, cautious=True)
    for weapon in armoury.usable(act, fighter)[:MAX_OPTIONS]:
        if weapon != due.weapon and (fighter.owner or fighter.sheet.lists(weapon.name)):
            numbers = f" {weapon.chance}%, rank {weapon.strike_rank}" if fighter.owner else ""
            key, menu = (
                f"arm.{fighter.id}.{names.key(weapon.name)}",
                f"{fighter.name}: change weapon…",
            )
            yield Choice(key, f"{weapon.name}{numbers}", who, menu=menu, harmless=True)


def _move(act: Act, due: Ranked, move: str, last: str) -> None:
    fighter = due.character
    if move == "hit" and due.weapon:
        attacks.swing(act, fighter, due.weapon, act.get(Character, int(last)))
    elif move == "arm":
        weapon = next(e for e in armoury.usable(act, fighter) if names.key(e.name) == last)
        current_skirmish.note(act, fighter.id, weapon=weapon.name)
        act.say(f"{fighter.name} takes up {weapon.name}.")
    else:
        current_skirmish.note(act, fighter.id, acted=True)
        act.say(f"{fighter.name} passes.")


def _alive(act: Act, skirmish: Skirmish) -> list[Character]:
    fighters = (act.get(Character, each.character) for each in skirmish.fighters)
    return [each for each in fighters if each.status is Status.ACTIVE]


def _end_round(act: Act, skirmish: Skirmish) -> None:
    for each in skirmish.fighters:
        defences.withdraw(act, each.character)
    act.edit(story=())
    for fighter in _alive(act, skirmish):
        running_spells.run_down(act, fighter)
        _worsen(act, act.get(Character, fighter.id))
    if act.settings.by_post:
        # Otherwise the next blow's news would take the place of a death or of a spell's end.
        act.say(f"Round {skirmish.round} is over.")
        act.end_round()
    act.say(f"Round {act.save(act.get(Skirmish, skirmish.id).next_round()).round} begins.")


def _worsen(act: Act, fighter: Character) -> None:
    if not (before := act.find(Injuries, fighter.id)):
        return
    body, was = fighter.sheet.body(), wounding.fitness(act, fighter)
    after = act.save(before.after_round())
    if bled := before.left(body) - after.left(body):
        text = f"{fighter.name} bleeds {bled}, and has {after.total_line(body)}."
        visibility.tell(act, fighter, text, seen=f"{fighter.name} bleeds.")
    if after.doomed(body):
        dying.die(act, fighter)
    else:
        wounding.tell_fitness(act, fighter, was)


def _take_out(act: Act, skirmish: Skirmish, fighter: Character) -> None:
    act.save(skirmish.without(fighter.id))
    defences.withdraw(act, fighter.id)
    act.say(f"{fighter.name} is out of the skirmish.")
    _let_go(act, fighter)


def _let_go(act: Act, fighter: Character) -> None:
    """Put a quick foe away. Of anybody else who is dying, the GM is now asked."""
    wounding.store(act, lookup.part(act, Injuries, fighter.id).with_new_tries())
    if (
        act.find(QuickFoe, fighter.id)
        and fighter.owner is None
        and not act.find(Quester, fighter.id)
    ):
        act.update(fighter, status=Status.RETIRED)
        lookup.left_play(act, fighter.id)
    else:
        dying.follow_up(act, fighter)


def finish(act: Act, skirmish: Skirmish) -> None:
    """End a skirmish, on its card."""
    act.delete(skirmish)
    for each in skirmish.fighters:
        defences.withdraw(act, each.character)
    act.edit(story=(), offers=(), panel=None)
    act.say(f"The skirmish is over, after {count(skirmish.round, 'round')}.", Topic.NEWS)
    fighters = [act.get(Character, each.character) for each in skirmish.fighters]
    if dead := [each.name for each in fighters if each.status is Status.DEAD]:
        act.say(f"Dead: {listed(dead)}.")
    any_hurt = False
    for fighter in _alive(act, skirmish):
        _let_go(act, fighter)
        if fighter.owner and (injuries := lookup.part(act, Injuries, fighter.id)).worst_first():
            any_hurt = True
            body = fighter.sheet.body()
            detail = "; ".join(injuries.lines(body))
            act.say(f"{fighter.name} has {injuries.total_line(body)}.", detail=detail)
    if any_hurt:
        act.offer("Heal", remedies.show(), Emphasis.MAIN)
