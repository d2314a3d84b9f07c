"""The liminal ceremony, by which a party crosses over."""

from typing import NamedTuple

from rules.d100.check import Term
from rules.d100.levels import Level
from rules.d100.tables import HELP_BONUS
from rules.dice import Dice
from rules.heroquest.quest import Quest, Quester, Site, Venue
from rules.heroquest.support import Temple

RUNE_POINTS = 2
"""What the officiant's spell costs."""
SKILL = "Cult Rituals"
ARTEFACT_BONUS = 20
REPEAT_BONUS = 20
SITE_BONUS = 20

TEMPLE_VENUES = {
    Temple.MINOR: Venue.MINOR_TEMPLE,
    Temple.MAJOR: Venue.MAJOR_TEMPLE,
    Temple.GREAT: Venue.GREAT_TEMPLE,
}

VENUE_BONUS = {
    Venue.MINOR_TEMPLE: 20,
    Venue.MAJOR_TEMPLE: 40,
    Venue.GREAT_TEMPLE: 60,
    Venue.SANCTIFIED: -20,
    Venue.UNSANCTIFIED: -40,
}

_SUPPORTERS_DIVISOR = {Level.FAILURE: 2, Level.FUMBLE: 10}


def shared_terms(quest: Quest, venue: Venue | None, site: Site | None) -> list[Term]:
    """List the modifiers that count on everybody's ceremony roll."""
    terms = [Term(label=venue, value=VENUE_BONUS[venue])] if venue else []
    if site:
        terms.append(Term(label=site, value=SITE_BONUS))
    if quest.research is not None:
        terms.append(Term(label="research", value=HELP_BONUS[quest.research]))
    return terms


def own_terms(quester: Quester, *, done_before: bool) -> list[Term]:
    """List the modifiers that count on one participant's ceremony roll."""
    bonuses = {
        "done before": REPEAT_BONUS * done_before,
        "artefacts": ARTEFACT_BONUS * quester.artefacts,
        "costume": quester.costume,
    }
    return [Term(label=label, value=value) for label, value in bonuses.items() if value]


class CeremonyEffect(NamedTuple):
    """What one participant's roll does to them. The gains are temporary."""

    identification: bool
    points: int = 0
    mp: int = 0
    mp_lost: int = 0


def effect(level: Level, dice: Dice) -> CeremonyEffect:
    if level is Level.CRITICAL:
        return CeremonyEffect(identification=True, points=dice.die(3), mp=dice.die(6))
    return CeremonyEffect(level.succeeded, mp_lost=dice.die(6) if level is Level.FUMBLE else 0)


def supporters_after(level: Level, supporters: int) -> int:
    return supporters // _SUPPORTERS_DIVISOR.get(level, 1)
