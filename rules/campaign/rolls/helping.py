"""Helping another's roll, and invoking a Passion or Rune for a scene."""

from typing import ClassVar

from rules import tags
from rules.campaign.characters import hero_points, lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action
from rules.campaign.core.cards import Prompt
from rules.campaign.rolls import attempts
from rules.campaign.rolls.attempts import Attempt
from rules.campaign.rolls.open_roll import Consequence, OpenRoll, RollStake, roll
from rules.d100.boosts import Boost, Boosts
from rules.d100.check import Check
from rules.d100.tables import HELP_BONUS
from rules.errors import Refusal
from rules.heroquest.quest import Phase, Quest, Quester
from rules.sheets.abilities import Kind
from rules.sheets.character import Character
from rules.words import signed

_AUGMENT = "augment"


class Helped(Consequence, stored_as="roll.help"):
    """The level of the roll becomes a bonus or a penalty for `target`."""

    stake: ClassVar[RollStake] = RollStake.LEVEL

    target: int
    boost: Boost

    def apply(self, act: Act, check: Check) -> None:
        boost = self.boost.but(amount=HELP_BONUS[check.level()])
        attempts.add_boost(act, self.target, boost)
        span = "on their next roll" if boost.last_scene is None else "until the scene ends"
        act.say(f"{act.get(Character, self.target).name} has {signed(boost.amount)} {span}.")

    def affects(self) -> tuple[int, ...]:
        return (self.target,)


@action("rolls.helping.assist")
def assist(act: Act, target: Who, what: str, who: Who = None, modifier: int = 0) -> None:
    helper, helped = lookup.playable(act, who), lookup.visible(act, target)
    act.start_card(f"{helper.name} helps {helped.name}")
    lend(act, helper, helped, attempts.from_sheet(act, what, helper).plus("modifier", modifier))


def lend(act: Act, helper: Character, helped: Character, attempt: Attempt) -> None:
    """Roll to help, on the current card."""
    if helper.id == helped.id:
        raise Refusal("Nobody helps their own roll. Invoke a Passion or Rune with /augment.")
    if (
        hero_points.god_time_of(act, helper.id) != hero_points.god_time_of(act, helped.id)
        and not act.is_gm
    ):
        raise Refusal(f"{helper.name} and {helped.name} are not in the same world.")
    boost = Boost(label=f"{helper.name}'s help", amount=0, source=f"help:{helper.id}")
    if _tried(act, helper.id, helped.id, boost.source):
        raise Refusal(f"{helper.name} has already tried to help {helped.name}'s next roll.")
    roll(act, attempt, then=Helped(target=helped.id, boost=boost))


@action("rolls.helping.augment")
def augment(act: Act, what: str, who: Who = None, modifier: int = 0) -> None:
    """Outside a quest's scenes, the bonus holds for one roll."""
    character = lookup.playable(act, who)
    ability = character.sheet.ability(what)
    if ability.kind not in (Kind.PASSION, Kind.RUNE):
        raise Refusal(f"{ability.name} is no Passion or Rune. Only those can be invoked.")
    if _tried(act, character.id, character.id, _AUGMENT):
        raise Refusal(f"{character.name} has already invoked one. It is once a scene.")
    quester = act.find(Quester, character.id)
    quest = act.get(Quest, quester.quest) if quester else None
    scene = quest.scene.number if quest and quest.phase is Phase.UNDER_WAY else None
    boost = Boost(label=f"{ability.name} invoked", amount=0, source=_AUGMENT, last_scene=scene)
    act.start_card(f"{character.name} invokes {ability.name}")
    attempt = attempts.typed(ability.name, character).plus("modifier", modifier)
    roll(act, attempt, then=Helped(target=character.id, boost=boost))


def _tried(act: Act, roller: int, target: int, source: str) -> bool:
    """Whether the bonus is already there, or its roll is still open."""
    for prompt in act.all(Prompt, tags.roller(roller)):
        match prompt.question:
            case OpenRoll(then=Helped() as then) if (then.target, then.boost.source) == (
                target,
                source,
            ):
                return True
    return lookup.part(act, Boosts, target).has(source)
