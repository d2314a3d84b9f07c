"""Answers the buttons of a skirmish that format 2 stored, which were one fighter's at a time."""

from collections.abc import Iterator
from typing import ClassVar

from rules import names
from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.mundane import armoury, rounds, turn_order
from rules.campaign.mundane.declarations import Declarations
from rules.campaign.mundane.round_choices import GMS_MENU, Move
from rules.campaign.mundane.turn_order import Battle, RankedFighter
from rules.sheets.character import Status


class SkirmishTurn(Question, stored_as="mundane.turn"):
    """One fighter's turn. The first play on its card puts `Declarations` in its place."""

    fleeting: ClassVar[bool] = True

    skirmish: int

    @property
    def successor(self) -> Declarations:
        return Declarations(skirmish=self.skirmish)

    def text(self, act: Act) -> str:
        due = turn_order.survey(act, self.skirmish).next_up
        return f"{due.name} to act." if due else "Begin the next round, or end the skirmish."

    def choices(self, act: Act) -> Iterator[Choice]:
        battle = turn_order.survey(act, self.skirmish)
        if due := battle.next_up:
            yield from _moves(act, battle, due)
        usual = None if due else Move.END if battle.is_won else Move.NEXT_ROUND
        entries: dict[str, str] = {Move.NEXT_ROUND: "Next round", Move.END: "End the skirmish"}
        alive = (each for each in battle.fighters if each.character.status is Status.ACTIVE)
        entries |= {f"{Move.TAKE_OUT}.{each.id}": f"Take out {each.name}" for each in alive}
        for key, label in entries.items():
            entry = Choice(key, label, menu=GMS_MENU, awaited=False, for_gm=True)
            yield Choice(key, label, (), Emphasis.MAIN) if key == usual else entry

    def answer(self, act: Act, key: str, *texts: str) -> Question | None:
        battle, (move, *ids) = turn_order.survey(act, self.skirmish), key.split(".")
        if move not in (Move.ATTACK, Move.PASS) or not (due := battle.next_up):
            return self.successor.answer(act, key)
        rounds.declare(act, due, battle.fighter(int(ids[1])) if ids[1:] else None)
        act.ask(self.successor)
        rounds.advance(act, self.skirmish)
        return None

    def lapse(self, act: Act) -> None:
        self.successor.lapse(act)

    def drop(self, act: Act) -> None:
        self.successor.drop(act)


def _moves(act: Act, battle: Battle, due: RankedFighter) -> Iterator[Choice]:
    who, likely = [due.character.owner], battle.target_of(due)
    for each in (e for e in battle.fighters if e.able and e is not due and due.can_attack):
        key, label = f"{Move.ATTACK}.{due.id}.{each.id}", f"Attack {each.name}"
        usual = Choice(key, label, who, Emphasis.MAIN, cautious=each.is_foe)
        yield usual if each is likely else Choice(key, label, who, menu="Attack another…")
    emphasis = Emphasis.PLAIN if likely else Emphasis.MAIN
    yield Choice(f"{Move.PASS}.{due.id}", "Pass", who, emphasis, cautious=True)
    if act.settings.no_gm and due.player:
        yield Choice(f"{Move.TAKE_OUT}.{due.id}.own", "Withdraw", who)
    for weapon in armoury.usable(act, due.character)[:MAX_OPTIONS]:
        if weapon != due.weapon and (due.player or due.character.sheet.lists(weapon.name)):
            key = f"{Move.ARM}.{due.id}.{names.key(weapon.name)}"
            yield Choice(key, weapon.name, who, menu="Change weapon…", harmless=True)
