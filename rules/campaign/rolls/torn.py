"""Rolls one of a hero's Passions against another."""

from rules.campaign.characters import lookup
from rules.campaign.core import Act, Form, Offer, PickList, View, action, query
from rules.campaign.rolls.attempts import Attempt, Points
from rules.campaign.rolls.open_roll import Consequence, roll
from rules.d100.check import Check
from rules.d100.levels import Verdict
from rules.errors import Refusal
from rules.events import Topic
from rules.sheets.abilities import Kind
from rules.sheets.character import Character

_WINNER = {Verdict.WIN: 0, Verdict.LOSS: 1}


def _passions(hero: Character) -> dict[str, str]:
    found = sorted(hero.sheet.abilities(Kind.PASSION), key=lambda each: -each.value)
    if not found[1:]:
        raise Refusal(f"That takes two Passions, and {hero.name} has {len(found)}.")
    return {each.name: f"{each.name} {each.value}%" for each in found}


@query("rolls.torn.ask")
def ask(act: Act) -> View:
    hero = lookup.playable(act, None)
    passions = _passions(hero)
    first, second, *_ = passions
    boxes = [PickList("One Passion", passions, first), PickList("Against", passions, second)]
    return Form(Offer.of("Passion against Passion", weigh(hero.id)), boxes)


@action("rolls.torn.weigh")
def weigh(act: Act, who: int, one: str = "", other: str = "") -> None:
    """Roll the two as they stand: no help, scene or Hero Point takes a side."""
    hero = lookup.playable(act, who)
    first, second = (hero.sheet.ability(each).name for each in (one, other))
    if first == second or not {first, second} <= _passions(hero).keys():
        raise Refusal("Pick two different Passions.")
    lookup.card_about(act, hero, f"{hero.name} is torn")
    attempt = Attempt(character=hero.id, ability=first, unaided=True, points=Points.NEVER)
    with act.in_details():
        roll(act, attempt, against=attempt.but(ability=second), then=Torn())


class Torn(Consequence, stored_as="roll.torn"):
    """Says which Passion has the hero's heart. Neither rating changes."""

    def apply(self, act: Act, check: Check) -> None:
        name, passions = check.sides[0].name, [each.ability for each in check.sides]
        if (side := _WINNER.get(check.verdict())) is None:
            news = f"{name} stays torn between {passions[0]} and {passions[1]}."
        else:
            news = f"{name} follows {passions[side]}, over {passions[1 - side]}."
        act.say(news, Topic.NEWS)
        rolls = (
            f"{each.die} against {each.ability} {each.chance}: {str(check.level(at)).lower()}."
            for at, each in enumerate(check.sides)
        )
        act.add_line(news)
        act.add_line(" ".join(rolls))
