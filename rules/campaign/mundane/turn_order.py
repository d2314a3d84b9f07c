"""A skirmish as it stands: its order by strike rank, and what its card shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rules.campaign.characters import lookup
from rules.campaign.core import Act, Panel, View
from rules.campaign.mundane import armoury, running_spells, wounding
from rules.mundane import blows
from rules.mundane.foes import UNNAMED_WEAPON
from rules.mundane.injuries import Fitness, Injuries
from rules.mundane.skirmish import Skirmish, Skirmisher
from rules.sheets.character import Character, Status
from rules.sheets.weapons import Weapon
from rules.words import signed


class Ranked(NamedTuple):
    """A fighter in their place. They have no `weapon` if all of theirs are broken."""

    character: Character
    place: Skirmisher
    weapon: Weapon | None
    rank: int
    able: bool

    @property
    def is_due(self) -> bool:
        return self.able and not self.place.acted

    def opposes(self, other: "Ranked") -> bool:
        return (self.character.owner is None) != (other.character.owner is None)


def order(act: Act, skirmish: Skirmish) -> list[Ranked]:
    """Sort by strike rank, then the higher DEX, then who joined first. The dead come last."""
    ranked = []
    for place in skirmish.fighters:
        character = act.get(Character, place.character)
        weapon = armoury.in_hand(act, character, place.weapon)
        rank = weapon.strike_rank if weapon else character.sheet.body().dex_rank
        ranked.append(Ranked(character, place, weapon, rank, wounding.can_fight(act, character)))
    return sorted(ranked, key=_precedence)


def _precedence(fighter: Ranked) -> tuple[bool, int, int]:
    character = fighter.character
    return character.status is not Status.ACTIVE, fighter.rank, -character.sheet.value("DEX")


def next_up(ranked: Sequence[Ranked]) -> Ranked | None:
    return next((each for each in ranked if each.is_due), None)


@dataclass(frozen=True)
class FighterRow:
    """One fighter on the card. What is None is the GM's secret."""

    name: str
    is_next: bool
    acted: bool
    out: str
    """Why they can't fight, if they can't."""
    weapon: str = ""
    rank: int | None = None
    points: tuple[int, int] | None = None
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class SkirmishView(View):
    """A skirmish's round and fighters."""

    round: int
    rows: Sequence[FighterRow]


def _row(act: Act, fighter: Ranked, *, is_next: bool, numbers: bool) -> FighterRow:
    character, place, weapon, rank, able = fighter
    if character.status is not Status.ACTIVE:
        return FighterRow(character.name, False, False, character.status)
    injuries, body = lookup.part(act, Injuries, character.id), character.sheet.body()
    fitness = injuries.fitness(body)
    held_by = running_spells.helpless(act, character.id) or "in the God Time"
    out = "" if able else held_by if fitness is Fitness.FIT else str(fitness)
    out += ", and dies as the round ends" * injuries.doomed(body)
    notes = injuries.lines(body, numbers=numbers)
    notes += running_spells.notes(act, character.id, numbers=numbers)
    if place.defences and able:
        notes.append(f"Next defence {signed(blows.FURTHER_DEFENCE * place.defences)}")
    held = f"{weapon.name}{f' {weapon.chance}%' * numbers}" if weapon else "no weapon"
    return FighterRow(
        character.name,
        is_next,
        place.acted,
        out,
        "" if held == UNNAMED_WEAPON else held,
        rank if numbers else None,
        injuries.points(body) if numbers else None,
        notes,
    )


class SkirmishPanel(Panel, stored_as="mundane.skirmish"):
    """The panel of a skirmish's card."""

    has_secrets: ClassVar[bool] = True

    skirmish: int

    def _view(self, act: Act, *, gm: bool) -> SkirmishView:
        skirmish = act.get(Skirmish, self.skirmish)
        ranked = order(act, skirmish)
        due = next_up(ranked)
        rows = [
            _row(act, each, is_next=each is due, numbers=gm or each.character.owner is not None)
            for each in ranked
        ]
        return SkirmishView(skirmish.round, rows)

    def view(self, act: Act) -> View:
        return self._view(act, gm=False)

    def private_view(self, act: Act) -> View | None:
        return self._view(act, gm=True) if act.is_gm else None
