"""Settles a death from wounds: by a skirmish's rounds or, anywhere else, by the GM's word."""

from collections.abc import Iterable, Iterator

from rules import tags
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Choice, Emphasis, Question, View, confirm, gm_action
from rules.campaign.core.cards import Prompt
from rules.campaign.mundane import aftermath, current_skirmish, running_spells, way_back
from rules.campaign.quest import party
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest.quest import Quester, Standing
from rules.heroquest.ways_back import DestroyedSoul
from rules.mundane.injuries import Injuries
from rules.sheets.character import Character, Status
from rules.tags import Tag


def follow_up(act: Act, character: Character) -> None:
    """Act on a character's injuries as they now stand, on the current card."""
    injuries = lookup.part(act, Injuries, character.id)
    if not injuries.in_peril(character.sheet.body()):
        _stop_asking(act, character.id)
    elif current_skirmish.of(act, character.id):
        if injuries.slain:
            die(act, character)
    elif not any(map(_is_of_dying, act.all(Prompt, tags.character(character.id)))):
        act.ask(Dying(character=character.id))


def die(act: Act, character: Character) -> None:
    act.update(character, status=Status.DEAD)
    running_spells.end_all(act, character.id)
    act.delete(DestroyedSoul(id=character.id))
    tone = Tone.DISASTER if character.owner else None
    act.say(
        f"{character.name} is dead.", Topic.LOSS, tone=tone, brief=aftermath.death(act, character)
    )
    way_back.offer_at_a_death(act, character)
    if act.find(Quester, character.id):
        party.set_standing(act, character.id, Standing.GONE)
    else:
        lookup.left_play(act, character.id)


def _is_of_dying(prompt: Prompt) -> bool:
    return isinstance(prompt.question, Dying)


def _stop_asking(act: Act, character: int) -> None:
    act.lapse(tags.character(character), _is_of_dying)


def stop_asking_of_the_gone(act: Act, character: int) -> None:
    if act.get(Character, character).status is not Status.ACTIVE:
        _stop_asking(act, character)


def _settle(act: Act, character: Character, *, dies: bool) -> None:
    if dies:
        die(act, character)
        return
    injuries = lookup.part(act, Injuries, character.id)
    act.save(injuries.spared(character.sheet.body()))
    act.say(f"{character.name} lives, and gets no worse.", Topic.NEWS, tone=Tone.GOOD)
    _stop_asking(act, character.id)


@gm_action("mundane.decide_death")
def decide(act: Act, who: int, dies: bool, sure: bool = False) -> View | None:
    character = lookup.playable(act, who)
    if not lookup.part(act, Injuries, who).in_peril(character.sheet.body()):
        raise Refusal(f"{character.name} is no longer dying.")
    if dies and not sure:
        lines = ["Their sheet is kept, and marked."]
        return confirm(f"Does {character.name} die?", lines, "They die", decide(who, True, True))
    lookup.card_about(act, character, f"{character.name}'s wounds")
    _settle(act, character, dies=dies)
    return None


class Dying(Question, stored_as="mundane.dying"):
    """Whether somebody dies of their wounds. Healing that comes first withdraws it."""

    character: int

    def _name(self, act: Act) -> str:
        return act.get(Character, self.character).name

    def text(self, act: Act) -> str:
        if lookup.part(act, Injuries, self.character).slain:
            return f"{self._name(act)}'s wound is mortal. Confirm the death, or spare them."
        return f"{self._name(act)} dies unless they are healed in time. Say if time runs out."

    def choices(self, act: Act) -> Iterator[Choice]:
        yield Choice("dies", f"{self._name(act)} dies", emphasis=Emphasis.DANGER, for_gm=True)
        yield Choice("lives", f"{self._name(act)} lives", for_gm=True)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        _settle(act, act.get(Character, self.character), dies=key == "dies")

    def lapse(self, act: Act) -> None:
        """Spare them, as nobody dies without a person's word."""
        character = act.get(Character, self.character)
        in_peril = lookup.part(act, Injuries, character.id).in_peril(character.sheet.body())
        if in_peril and character.status is Status.ACTIVE:
            _settle(act, character, dies=False)

    def tags(self) -> Iterable[Tag]:
        return (tags.character(self.character),)

    def owed(self, act: Act) -> str:
        return f"whether {self._name(act)} dies"
