"""Rolling traits, offering MP to a god, and facing a cult's examiners."""

from functools import partial
from typing import NamedTuple

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action, gm_action
from rules.campaign.rolls import attempts
from rules.campaign.will import actors, ledgers
from rules.campaign.will.traits import traits_of
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.sheets.character import Character
from rules.will import trait_tests
from rules.will.trait_tests import TraitRoll
from rules.will.traits import Traits
from rules.words import count, number


class Tested(NamedTuple):
    """One side of a trait roll. If `veiled`, the channel learns only how it went."""

    label: str
    trait: int
    will: int = 0
    character: int | None = None
    veiled: bool = False


def side_of(act: Act, character: Character, typed: str, *, with_will: bool = False) -> Tested:
    traits = traits_of(act, character.id)
    trait = traits.pick(typed)
    will = max(0, ledgers.will_of(act, character.id)) if with_will else 0
    veiled = traits.hidden or character.owner is None
    return Tested(f"{character.name}, {trait}", traits[trait], will, character.id, veiled)


@action("will.trait_tests.roll")
def roll(
    act: Act, typed: str, against: str | None = None, who: Who = None, with_will: bool = False
) -> None:
    character = lookup.playable(act, who)
    if with_will:
        act.require_gm()
    sides = [side_of(act, character, typed, with_will=with_will)]
    if against:
        sides.append(_rival(act, character, against, with_will=with_will))
    actors.make_ready(act, *(side.character for side in sides))
    lookup.card_about(act, character, f"{character.name}'s nature is tested")
    rolls = [make(act, side) for side in sides]
    if against:
        match trait_tests.winners(*rolls):
            case [winner]:
                tone = Tone.BAD if winner else Tone.GOOD
                act.say(f"{sides[winner].label} wins.", Topic.ROLL, tone=tone)
            case tied:
                act.say("It is a tie." if tied else "Nobody wins.", Topic.ROLL)
    if sides[-1].veiled and sides[-1].character is None:
        act.answer_privately()


def _rival(act: Act, character: Character, text: str, *, with_will: bool) -> Tested:
    """Read what opposes a trait: `14`, another of one's own traits, or `Vasana: Proud`."""
    if given := attempts.percentage(text):
        veiled = actors.set_by_gm(act, character)
        return Tested(given[1] or "The opposition", given[0], veiled=veiled)
    name, _, trait = text.rpartition(":")
    rival = lookup.playable(act, name.strip()) if name else character
    return side_of(act, rival, trait.strip(), with_will=with_will)


def make(act: Act, side: Tested) -> TraitRoll:
    """Roll 1D20 against one side's trait, and tell the result on the current card."""
    made = TraitRoll(side.trait + side.will, act.dice.die(20))
    level, tone = ("Success", Tone.GOOD) if made.succeeded else ("Failure", Tone.BAD)
    working = f"{number(side.trait)} + {side.will} Will = " if side.will else ""
    working = f"D20 against {working}{number(made.rating)}"
    working += f"; it counts as {made.counts_as}" if made.counts_as != made.die else ""
    text = f"{side.label}: {made.die} → {level}"
    seen, rolled = f"{side.label}: {level}", f"{made.die} against {number(made.rating)}"
    brief = None if side.veiled else f"{side.label}, {rolled}: {level.lower()}."
    act.say_roll(text, working, hidden=side.veiled, tone=tone, seen=seen, brief=brief)
    return made


def _devout(act: Act, character: Character) -> Traits:
    traits = traits_of(act, character.id)
    if not traits.god:
        raise Refusal(
            f"{character.name} has no god yet.", if_gm="The GM gives one with /trait rank."
        )
    return traits


@action("will.trait_tests.worship")
def worship(act: Act, mp: int, who: Who = None) -> None:
    character = lookup.playable(act, who)
    traits = _devout(act, character)
    actors.check_mp(act, character, mp)
    lookup.card_about(act, character, f"{character.name} worships {traits.god}")
    share, rest = trait_tests.split_offering(traits, mp)
    strong, efficiency = count(traits.devotion, "trait"), trait_tests.efficiency(traits)
    act.say(
        f"{traits.god} receives {share} MP, and {rest} stay{'s' * (rest == 1)} in this place.",
        detail=f"{strong} of the package at 15 or more: {efficiency}% efficiency",
        secret=traits.hidden,
    )
    actors.pay_mp(act, character.id, mp)


@gm_action("will.trait_tests.examine")
def examine(act: Act, who: Who, skills: str, standing: int, least_pow: int = 0) -> None:
    """Roll a candidate's examination. `skills` names the cult's, or counts those at 95 or more."""
    character = lookup.playable(act, who)
    traits, sheet = _devout(act, character), character.sheet
    if given := attempts.percentage(skills):
        qualified = trait_tests.qualifications([trait_tests.QUALIFYING_SKILL] * given[0])
    else:
        cult_skills = {sheet.ability(each) for each in names.split(skills)}
        qualified = trait_tests.qualifications(each.value for each in cult_skills)
    score, pow_met = qualified + standing + traits.devotion, sheet.value("POW") >= least_pow
    chance = trait_tests.examiners_chance(score, pow_met=pow_met)
    actors.make_ready(act, character.id)
    lookup.card_about(act, character, f"{character.name} before the examiners of {traits.god}")
    tell = partial(act.say, secret=traits.hidden)
    working = f"{qualified} for skills + {standing} for standing + {traits.devotion} for traits"
    tell(f"Score: {score}", detail=working)
    if not pow_met:
        act.say(f"They ask for POW {least_pow}, and find {sheet.value('POW')}.")
    passed = chance == 100
    if 0 < chance < 100:
        passed = (die := act.dice.die(100)) <= chance
        tell(f"They weigh it: {die} against {chance}%.")
    verdict, tone = ("accept", Tone.TRIUMPH) if passed else ("turn away", Tone.BAD)
    act.say(f"The examiners {verdict} {character.name}.", Topic.NEWS, tone=tone)
    if passed:
        act.say("Next: the GM's /trait rank and /rune hold.")
