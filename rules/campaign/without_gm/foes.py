"""Bringing on foes with no GM. They come from a fixed list, and Godtime plays them."""

import tomllib
from functools import cache
from importlib.resources import files

from rules import names
from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act, Form, Offer, PickList, View, action, query
from rules.campaign.mundane import current_skirmish, quick_foes, skirmishes, wounding
from rules.campaign.without_gm import access
from rules.errors import Refusal
from rules.mundane.foes import FoeNumbers
from rules.sheets.character import Character
from rules.words import whole_number

MOST_FOES = 6


@cache
def stock() -> dict[str, FoeNumbers]:
    listed = tomllib.loads((files(__package__) / "foes.toml").read_text("utf-8"))
    return {name: FoeNumbers.model_validate(numbers) for name, numbers in listed.items()}


def has_room(act: Act) -> bool:
    """Whether this channel is free for a skirmish."""
    return not (current_skirmish.here(act) or lookup.quest_here(act))


def _challenger(act: Act) -> Character:
    access.require_player(act)
    hero = lookup.own(act)
    if not has_room(act):
        raise Refusal("A quest or a skirmish is running here. Use another channel, or wait.")
    if current_skirmish.of(act, hero.id) or not hero_points.is_in_the_world(act, hero):
        raise Refusal(f"{hero.name} is busy elsewhere.")
    wounding.check_fit(act, hero)
    return hero


@query("no_gm.ask_foes")
def ask(act: Act) -> View:
    _challenger(act)
    kinds = {name: f"{name}\n{e.weapon} {e.attack}%, {e.damage}" for name, e in stock().items()}
    counts = {str(each): str(each) for each in range(1, MOST_FOES + 1)}
    boxes = [
        PickList("Foes", kinds, next(iter(kinds)), about="Their blows are real, and can kill"),
        PickList("How many", counts, "1", about="The other heroes join if their players wish"),
    ]
    return Form(Offer.of("Bring on foes", bring_on()), boxes)


@action("no_gm.foes")
def bring_on(act: Act, kind: str = "", how_many: str = "1") -> None:
    """Start a skirmish between some foes and the caller's hero alone."""
    hero, count = _challenger(act), whole_number(how_many, 1, MOST_FOES)
    name = names.pick_whole(kind, {each: each for each in stock()}, "foe")
    with act.acting_for(None):
        skirmishes.take_part().run(act)
        if begun := current_skirmish.here(act):
            act.save(begun.but(fighters=()))
        current_skirmish.enter(act, hero.id)
        quick_foes.bring_on(name, count, stock()[name]).run(act)
    act.private_answer, act.typed_a_secret = None, False
    act.offer("Join the skirmish", skirmishes.take_part())
