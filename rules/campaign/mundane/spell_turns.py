"""Where spells meet a skirmish: the button that casts one, and the turn that it takes."""

from abc import abstractmethod
from collections.abc import Iterable

from rules.campaign.core import Act, Poll, Request, Variant, View
from rules.campaign.mundane import current_skirmish
from rules.errors import Refusal
from rules.mundane.injuries import Injuries
from rules.sheets.character import Character


@Poll
def offering(act: Act, fighter: Character | None, /) -> Iterable[Request[View]]:
    """Ask for the list of a fighter's spells or, with None, of those of whoever clicks."""
    return ()


def cast_button(act: Act, fighter: Character | None) -> Request[View] | None:
    """Find what a “Cast a spell” button opens, unless the fighter has nothing to cast now."""
    return next(iter(offering(act, fighter)), None)


class DeclaredSpell(Variant):
    """A spell on a foe that has been checked, and is yet to be rolled or paid for."""

    caster: int
    target: int
    words: str

    @abstractmethod
    def cast(self, act: Act) -> None:
        """Roll it, pay for it and tell of it on the current card. It never refuses or asks."""


def are_foes(act: Act, one: Character, other: Character) -> bool:
    return (one.owner is None) != (other.owner is None)


def has_turn(act: Act, caster: int) -> bool:
    """Say whether somebody may still cast a spell on a foe this round."""
    skirmish = current_skirmish.of(act, caster)
    place = skirmish.place_of(caster) if skirmish else None
    return not (place and place.acted)


def take_turn(act: Act, spell: DeclaredSpell) -> None:
    """Cast a spell on a foe, on a new card, as its caster's turn."""
    caster, target = act.get(Character, spell.caster), act.get(Character, spell.target)
    if not has_turn(act, caster.id):
        raise Refusal(f"{caster.name} has had their turn, and a spell on a foe takes one.")
    act.start_card(f"{caster.name} casts {spell.words} at {target.name}")
    current_skirmish.note(act, caster.id, target=target.id, acted=True)
    current_skirmish.ask_anew(act, caster.id)
    spell.cast(act)
    told = [each.text for each in act.card.story if not each.secret]
    current_skirmish.bring_down(act, caster.id, told[-1])


def sets_aside(act: Act, hero: Character, after: Injuries) -> bool:
    """Say whether a hero has been set aside, in place of suffering some injuries."""
    return False
