"""Learning techniques, and looking them up."""

from dataclasses import dataclass
from typing import ClassVar

from rules.campaign.characters import hero_points, lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, View, action, gm_action, query
from rules.campaign.rolls import Points, RollStake, roll
from rules.campaign.techniques.proposals import Proposal
from rules.d100.check import Check
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.techniques import TAUGHT_BY, Repertoire, Technique, Tradition, next_try
from rules.sheets.character import Character
from rules.words import listed


@dataclass(frozen=True)
class TechniquesView(View):
    """The eight techniques and, if there is a character to speak of, which of them they know."""

    character: Character | None
    repertoire: Repertoire


@query("techniques.learning.show")
def show(act: Act, who: Who = None) -> View:
    character = lookup.own_if_clear(act) if who is None else lookup.visible(act, who)
    repertoire = lookup.part(act, Repertoire, character.id) if character else Repertoire(known=())
    again = show(character.id if character else None)
    return TechniquesView(character, repertoire, private=True, again=again)


class Lesson(Proposal, stored_as="technique.lesson"):
    """A week's study of a technique. Success costs 1 POW."""

    stake: ClassVar[RollStake] = RollStake.WINNING

    technique: Technique

    def check(self, act: Act) -> None:
        hero, repertoire = self.hero(act), lookup.part(act, Repertoire, self.character)
        if self.technique in repertoire.known:
            raise Refusal(f"{hero.name} knows {self.technique} already.")
        if hero_points.in_god_time(act, hero.id):
            raise Refusal("A lesson takes a week in the mundane world. Wait for the quest's end.")
        if day := next_try(repertoire.last_lesson, act.date):
            raise Refusal(
                f"{hero.name} has had this week's lesson. The next can be on {day}:",
                if_gm="the GM gets there with /time advance.",
                no_gm="let days pass from /play.",
            )
        if not hero.sheet.losable(hero.sheet.ability("POW")):
            raise Refusal(f"Learning costs 1 POW, and {hero.name} has none to spare.")

    def begin(self, act: Act) -> None:
        act.update(lookup.part(act, Repertoire, self.character), last_lesson=act.date)
        roll(act, self.mastery().but(points=Points.ANYWHERE), then=self)

    def apply(self, act: Act, check: Check) -> None:
        hero = self.hero(act)
        if not check.level().succeeded:
            act.say(f"{hero.name} does not grasp it, and may try again in a week.")
            return
        _set_known(act, hero.id, self.technique, known=True)
        news = f"{hero.name} learns {self.technique}, for 1 POW."
        act.say(news, Topic.GAIN, detail=pay_pow(act, hero.id))


def pay_pow(act: Act, character: int) -> str:
    """Take 1 POW for good, and give the change in words."""
    hero = act.get(Character, character)
    power = hero.sheet.ability("POW")
    sheet = act.update(hero, sheet=hero.sheet.lowered(power, 1)).sheet
    return f"POW {power.value} → {sheet.value('POW')}"


@action("techniques.learning.learn")
def learn(
    act: Act,
    technique: Technique,
    who: Who = None,
    teacher: Tradition | None = None,
    ritual: str | None = None,
    modifier: int = 0,
) -> None:
    hero = lookup.playable(act, who)
    if teacher and teacher not in TAUGHT_BY[technique]:
        raise Refusal(f"{technique} is taught by {listed(TAUGHT_BY[technique])}, not by {teacher}.")
    lookup.card_about(act, hero, f"{hero.name} studies {technique}")
    act.say_stakes(
        f"{hero.name} gives a week to {technique}{f', with {teacher}' if teacher else ''}.",
        "Learning it costs 1 POW.",
    )
    lesson = Lesson(character=hero.id, technique=technique, ritual=ritual, modifier=modifier)
    lesson.propose(act, "Have they a teacher? A manuscript will do, at a penalty.")


@gm_action("techniques.learning.grant")
def grant(act: Act, technique: Technique, who: Who, known: bool = True) -> None:
    """Give a technique or take it away, with no roll and no cost."""
    hero = lookup.visible(act, who)
    _set_known(act, hero.id, technique, known=known)
    lookup.card_about(act, hero, f"{hero.name}'s techniques")
    act.say(f"{hero.name} {'knows' if known else 'does not know'} {technique}.")


def _set_known(act: Act, character: int, technique: Technique, *, known: bool) -> None:
    repertoire = lookup.part(act, Repertoire, character)
    others = tuple(each for each in repertoire.known if each is not technique)
    act.update(repertoire, known=(*others, technique) if known else others)
