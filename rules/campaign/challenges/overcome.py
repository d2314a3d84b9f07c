"""What becomes of those who lose a combat outside any quest."""

from collections.abc import Iterator

from rules.campaign.characters import lookup
from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.events import Tone, Topic
from rules.model import TEXT_LIMIT
from rules.mundane.foes import QuickFoe, is_spirit
from rules.mundane.spirit_combat import Senseless
from rules.sheets.character import Character, Status
from rules.sheets.sheet import MAX_ABILITIES, Vital


def fate(loser: Character | None, vital: Vital) -> str:
    """Word what 0 MP or DP does. An opponent that has no sheet is taken for a spirit."""
    if vital is Vital.DP:
        return "gives way"
    if loser is None or is_spirit(loser.sheet):
        return "departs"
    return "is unconscious, until they have 1 MP again"


def fell(act: Act, loser: Character, vital: Vital, spirit: str | None = None) -> None:
    """Apply a fall to 0, and ask any GM whether the `spirit` that caused it takes possession."""
    if vital is Vital.DP or is_spirit(loser.sheet):
        return
    act.save(Senseless(id=loser.id))
    if spirit and not act.settings.no_gm:
        with act.aside():
            act.start_card(f"{loser.name} lies open to {spirit}")
            act.ask(Possession(character=loser.id, spirit=spirit))


def put_away(act: Act, foe: Character) -> None:
    """Retire a spirit that was made for one fight."""
    if foe.owner is None and is_spirit(foe.sheet) and act.find(QuickFoe, foe.id):
        act.update(foe, status=Status.RETIRED)
        lookup.left_play(act, foe.id)


class Possession(Question, stored_as="combat.possession"):
    """The GM's word on whether a spirit possesses one whom it has beaten."""

    character: int
    spirit: str

    def text(self, act: Act) -> str:
        return f"The GM to say whether {act.get(Character, self.character).name} is possessed."

    def choices(self, act: Act) -> Iterator[Choice]:
        # The first is what Godtime takes, should the GM step down.
        yield Choice("no", "Not possessed", emphasis=Emphasis.MAIN)
        yield Choice("yes", "Possessed", emphasis=Emphasis.MAIN)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        victim = act.get(Character, self.character)
        if key == "no":
            act.say(f"{victim.name} is not possessed.")
            return
        mark = f"Possessed by {self.spirit}, {act.date.year}"[:TEXT_LIMIT]
        marks = (*victim.sheet.wounds, mark)[-MAX_ABILITIES:]
        act.update(victim, sheet=victim.sheet.but(wounds=marks))
        act.say(f"{victim.name} is possessed by {self.spirit}.", Topic.LOSS, tone=Tone.DISASTER)
        act.say("Their sheet says so, until the GM strikes it out.")
