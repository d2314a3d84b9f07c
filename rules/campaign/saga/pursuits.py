"""Plays the heroes' own part of a season: their pursuits, and the rolls left to the bot."""

from contextlib import suppress

from rules.calendar import Season
from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act
from rules.campaign.living_world import seasonal_worship
from rules.campaign.mundane import experience
from rules.campaign.rolls import Attempt, attempts
from rules.campaign.saga import loading, pursuit_plans, vows
from rules.campaign.saga.pursuit_plans import PursuitPlan
from rules.campaign.techniques.learning import Lesson
from rules.d100.check import Check
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.quest import Quester
from rules.heroquest.techniques import Repertoire, Technique
from rules.mundane.experience import POW
from rules.saga import answering, pursuits
from rules.saga.pursuits import Pursuit
from rules.saga.state import ClanLevel, SagaState
from rules.sheets.character import Character
from rules.words import count

_BUSY_WITH = {
    ClanLevel.HERDS: "works among the herds",
    ClanLevel.UNITY: "goes from hearth to hearth",
    ClanLevel.BLESSING: "leads the clan's rites",
}


def play(act: Act) -> None:
    """Play the season for each hero in the world, on the current card, before the date moves.

    Sacred Time has its routine rolls, and no pursuits.
    """
    if not loading.running(act):
        return
    vows.give_to_those_without(act)
    heroes = [e for e in loading.of_the_saga(act).living if hero_points.is_in_the_world(act, e)]
    for hero in heroes if act.date.season is not Season.SACRED_TIME else ():
        _pursue(act, hero.id)
    for hero in heroes:
        if not (pursuit_plans.intent_of(act, hero).rolls_by_hand or act.find(Quester, hero.id)):
            _make_routine_rolls(act, hero.id)


def _pursue(act: Act, character: int) -> None:
    state, hero = loading.of_the_saga(act), act.get(Character, character)
    plan, intent = pursuit_plans.coming(act, state, hero), pursuit_plans.intent_of(act, hero)
    if intent.confirmed:
        act.update(intent, confirmed=False)
    _PLAYS[plan.pursuit](act, state, hero, plan)


def _make_routine_rolls(act: Act, character: int) -> None:
    """Roll Worship and experience. The card tells only what they gain."""
    told = len(act.events)
    with act.in_details(), act.on_one_card():
        # A hero who is too hurt or too drained to worship just misses the holy day.
        with suppress(Refusal):
            seasonal_worship.keep_if_lacking(act, act.get(Character, character), act.date)
        experience.roll_all(act, act.get(Character, character))
    for event in [each for each in act.events[told:] if each.topic is Topic.GAIN]:
        act.add_line(event.text, Topic.GAIN)


def _roll(act: Act, hero: Character, abilities: tuple[str, ...]) -> Check:
    """Roll a hero's best of some abilities. No aid of one moment lasts a season."""
    ability = answering.best_ability(hero, abilities).name
    attempt = Attempt(character=hero.id, ability=ability, mundane=True, unaided=True)
    check = Check(sides=(attempts.make(act, attempt),), style=act.settings.style)
    if check.level().succeeded:
        with act.in_details():
            experience.earn(act, hero.id, ability)
    return check


def _tell(act: Act, text: str, topic: Topic = Topic.NEWS, check: Check | None = None) -> None:
    """Tell what a hero did, with any roll left to the card's Details."""
    side = check.sides[0] if check else None
    working = f"{side.working}: {side.die} → {check.level()}" if check and side else ""
    act.say(text, topic, detail=working, brief=text)


def _train(act: Act, state: SagaState, hero: Character, plan: PursuitPlan) -> None:
    after, told = pursuits.train(hero, plan.subject, act.dice)
    act.save(after)
    _tell(act, told.text, told.topic or Topic.NEWS)


def _serve(act: Act, state: SagaState, hero: Character, plan: PursuitPlan) -> None:
    if plan.for_pow or plan.subject:
        gain = pursuits.sacrifice if plan.for_pow else pursuits.learn_spirit_magic
        after, told = gain(hero, plan.subject)
        act.save(after)
        act.tell([told])
    else:
        _tell(act, f"{hero.name} keeps the altar.")
    with act.in_details():
        experience.mark(act, hero.id, [POW])


def _study(act: Act, state: SagaState, hero: Character, plan: PursuitPlan) -> None:
    if not plan.for_pow:
        _tell(act, f"{hero.name} studies the God Time.")
        with act.in_details():
            experience.mark(act, hero.id, ["Mastery"])
        return
    act.update(lookup.part(act, Repertoire, hero.id), last_lesson=act.date)
    lesson = Lesson(character=hero.id, technique=Technique(plan.subject))
    check = _roll(act, hero, (lesson.mastery().ability,))
    if check.level().succeeded:
        _tell(act, f"{hero.name} studies {plan.subject}.", check=check)
        lesson.apply(act, check)
    else:
        _tell(act, f"{hero.name} studies {plan.subject}, and does not grasp it.", check=check)


def _learn(act: Act, state: SagaState, hero: Character, plan: PursuitPlan) -> None:
    intent = pursuit_plans.intent_of(act, hero)
    act.update(intent, myths=(*intent.myths, plan.subject))
    act.say(f"{hero.name} gets the myth of {plan.subject} by heart.", Topic.GAIN)


def _tend(act: Act, state: SagaState, hero: Character, plan: PursuitPlan) -> None:
    level = ClanLevel(plan.subject)
    deed = f"{hero.name} {_BUSY_WITH[level]}"
    if not (check := _roll(act, hero, pursuits.TO_TEND[level])).level().succeeded:
        _tell(act, f"{deed}, and little comes of it.", check=check)
        return
    after, changes = pursuits.tend(state, level, act.dice)
    loading.save(act, state, after)
    _tell(act, f"{deed}: {' '.join(each.text for each in changes)}", Topic.GAIN, check)


def _be_seen(act: Act, state: SagaState, hero: Character, plan: PursuitPlan) -> None:
    deed = f"{hero.name} is seen at every feast, and wins"
    if not (check := _roll(act, hero, pursuits.TO_BE_SEEN)).level().succeeded:
        _tell(act, f"{deed} nobody over.", check=check)
        return
    loading.save(act, state, pursuits.be_seen(state, hero.id, act.dice).state)
    won = act.get(Character, hero.id).hero.own_worshippers - hero.hero.own_worshippers
    _tell(act, f"{deed} {count(won, 'worshipper')}.", Topic.GAIN, check)


_PLAYS = {
    Pursuit.TRAIN: _train,
    Pursuit.SERVE: _serve,
    Pursuit.STUDY: _study,
    Pursuit.LEARN: _learn,
    Pursuit.TEND: _tend,
    Pursuit.BE_SEEN: _be_seen,
}
