"""A skirmish's turns: who acts next, the end of a round, and the end of it all."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.campaign.mundane import (
    armoury,
    attacks,
    defences,
    dying,
    lineup,
    remedies,
    running_spells,
    sight,
    turn_order,
    wounding,
)
from rules.campaign.mundane.turn_order import Ranked
from rules.events import Topic
from rules.heroquest.quest import Quester
from rules.mundane.foes import QuickFoe
from rules.mundane.injuries import Injuries
from rules.mundane.skirmish import Skirmish
from rules.sheets.character import Character, Status
from rules.words import count, listed

GMS_MENU = "GM: run the skirmish…"
_TARGET_BUTTONS = 3
_WEAPONS_LISTED = 25
_BLOWS_LISTED = 3


class SkirmishTurn(Question, stored_as="mundane.turn"):
    """What a skirmish waits for. Its keys name the round and the fighter, so none works twice."""

    fleeting: ClassVar[bool] = True

    skirmish: int

    def _unanswered(self, act: Act) -> dict[int, Character]:
        """The defender on each card whose attack has hit, and has yet to be answered."""
        return {
            card: act.get(Character, each.defender)
            for card in act.get(Skirmish, self.skirmish).blows
            for each in defences.waiting_on(act, card)
            if each.hits
        }

    def text(self, act: Act) -> str:
        if unanswered := self._unanswered(act):
            return f"{listed({each.name: None for each in unanswered.values()})} to answer a blow."
        ranked = turn_order.order(act, act.get(Skirmish, self.skirmish))
        if _is_won(ranked):
            return "One side can't fight on. End the skirmish, or go on."
        if due := turn_order.next_up(ranked):
            return f"{due.character.name} to act."
        return "Everybody has acted. Begin the next round." if ranked else "Bring on some fighters."

    def choices(self, act: Act) -> Iterator[Choice]:
        skirmish, unanswered = act.get(Skirmish, self.skirmish), self._unanswered(act)
        ranked = turn_order.order(act, skirmish)
        due, won = turn_order.next_up(ranked), _is_won(ranked) and not unanswered
        for card, defender in list(unanswered.items())[:_BLOWS_LISTED]:
            yield Choice(f"show.{card}", f"Show the blow on {defender.name}", [defender.owner])
        if not unanswered:
            if due and not won:
                yield from _moves(act, skirmish, due, ranked)
            emphasis = Emphasis.PLAIN if due or won else Emphasis.MAIN
            menu = GMS_MENU if due and not won else None
            yield Choice(f"round.{skirmish.round}", "Next round", emphasis=emphasis, menu=menu)
        emphasis, menu = (Emphasis.MAIN, None) if won else (Emphasis.PLAIN, GMS_MENU)
        yield Choice("end", "End the skirmish", emphasis=emphasis, menu=menu)
        for each in (each.character for each in ranked):
            if each.status is Status.ACTIVE:
                yield Choice(f"out.{each.id}", f"Take out {each.name}", menu=GMS_MENU)

    def answer(self, act: Act, key: str, *texts: str) -> "SkirmishTurn | None":
        skirmish, (move, *words) = act.get(Skirmish, self.skirmish), key.split(".")
        if move == "end":
            finish(act, skirmish)
            return None
        if move == "round":
            _end_round(act, skirmish)
        elif move == "show":
            act.resume(int(words[0]), repost=True)
        elif move == "out":
            _take_out(act, skirmish, act.get(Character, int(words[0])))
        else:
            due = turn_order.next_up(turn_order.order(act, skirmish))
            assert due
            _move(act, due, move, words[-1])
        return self

    def lapse(self, act: Act) -> None:
        finish(act, act.get(Skirmish, self.skirmish))

    def drop(self, act: Act) -> None:
        if skirmish := act.find(Skirmish, self.skirmish):
            act.delete(skirmish)
        act.edit(panel=None, offers=())
        super().drop(act)


def _is_won(ranked: Sequence[Ranked]) -> bool:
    """Whether all of the players' fighters, or all of the GM's, are out of the fight."""
    sides = {each.character.owner is None for each in ranked}
    return sides != {each.character.owner is None for each in ranked if each.able}


def _moves(act: Act, skirmish: Skirmish, due: Ranked, ranked: Sequence[Ranked]) -> Iterator[Choice]:
    fighter, mark = due.character, f"{skirmish.round}.{due.character.id}"
    who, others = [fighter.owner], [e for e in ranked if e is not due and e.able and due.weapon]
    foes = [each.character for each in [e for e in others if e.opposes(due)] or others]
    foes.sort(key=lambda each: each.id != due.place.target)
    for at, foe in enumerate(foes):
        emphasis = Emphasis.PLAIN if at else Emphasis.MAIN
        menu = "Attack another…" if at >= _TARGET_BUTTONS else None
        yield Choice(f"hit.{mark}.{foe.id}", f"Attack {foe.name}", who, emphasis, menu)
    yield Choice(f"pass.{mark}", "Pass", who, Emphasis.PLAIN if foes else Emphasis.MAIN)
    for weapon in armoury.usable(act, fighter)[:_WEAPONS_LISTED]:
        if weapon != due.weapon and (fighter.owner or fighter.sheet.lists(weapon.name)):
            numbers = f" {weapon.chance}%, rank {weapon.strike_rank}" if fighter.owner else ""
            key, menu = (
                f"arm.{fighter.id}.{names.key(weapon.name)}",
                f"{fighter.name}: change weapon…",
            )
            yield Choice(key, f"{weapon.name}{numbers}", who, menu=menu)


def _move(act: Act, due: Ranked, move: str, last: str) -> None:
    fighter = due.character
    if move == "hit" and due.weapon:
        attacks.swing(act, fighter, due.weapon, act.get(Character, int(last)))
    elif move == "arm":
        weapon = next(e for e in armoury.usable(act, fighter) if names.key(e.name) == last)
        lineup.note(act, fighter.id, weapon=weapon.name)
        act.say(f"{fighter.name} takes up {weapon.name}.")
    else:
        lineup.note(act, fighter.id, acted=True)
        act.say(f"{fighter.name} passes.")


def _alive(act: Act, skirmish: Skirmish) -> list[Character]:
    fighters = (act.get(Character, each.character) for each in skirmish.fighters)
    return [each for each in fighters if each.status is Status.ACTIVE]


def _end_round(act: Act, skirmish: Skirmish) -> None:
    for card in skirmish.blows:
        defences.withdraw(act, card)
    act.edit(story=())
    for fighter in _alive(act, skirmish):
        running_spells.run_down(act, fighter)
        _worsen(act, fighter)
    act.say(f"Round {act.save(act.get(Skirmish, skirmish.id).next_round()).round} begins.")


def _worsen(act: Act, fighter: Character) -> None:
    if not (before := act.find(Injuries, fighter.id)):
        return
    body, was = fighter.sheet.body(), wounding.fitness(act, fighter)
    after = act.save(before.after_round())
    if bled := before.left(body) - after.left(body):
        text = f"{fighter.name} bleeds {bled}, and has {after.total_line(body)}."
        sight.tell(act, fighter, text, seen=f"{fighter.name} bleeds.")
    if after.doomed(body):
        dying.die(act, fighter)
    else:
        wounding.tell_fitness(act, fighter, was)


def _take_out(act: Act, skirmish: Skirmish, fighter: Character) -> None:
    act.save(skirmish.without(fighter.id))
    act.say(f"{fighter.name} is out of the skirmish.")
    _let_go(act, fighter)


def _let_go(act: Act, fighter: Character) -> None:
    """Put a quick foe away. Of anybody else who is dying, the GM is now asked."""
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
    for card in skirmish.blows:
        defences.withdraw(act, card)
    act.edit(story=(), offers=(), panel=None)
    act.say(f"The skirmish is over, after {count(skirmish.round, 'round')}.", Topic.NEWS)
    fighters = [act.get(Character, each.character) for each in skirmish.fighters]
    if dead := [each.name for each in fighters if each.status is Status.DEAD]:
        act.say(f"Dead: {listed(dead)}.")
    for fighter in _alive(act, skirmish):
        _let_go(act, fighter)
        if fighter.owner and (injuries := act.find(Injuries, fighter.id)):
            body = fighter.sheet.body()
            detail = "; ".join(injuries.lines(body))
            act.say(f"{fighter.name} has {injuries.total_line(body)}.", detail=detail)
    if any(each.owner and act.find(Injuries, each.id) for each in _alive(act, skirmish)):
        act.offer("Heal", remedies.show(), Emphasis.MAIN)
