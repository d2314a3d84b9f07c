"""Identifying with a figure by two rolls, after the technique or a good ceremony."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rules import names
from rules.campaign.characters.lookup import Who
from rules.campaign.core import (
    NOTHING_MORE,
    Act,
    Emphasis,
    Notice,
    Offer,
    Poll,
    View,
    action,
    command_form,
)
from rules.campaign.quest import party
from rules.campaign.rolls import Attempt, attempts, roll_text
from rules.campaign.techniques import entities, figures, identities
from rules.campaign.techniques.series import SeriesEnd, roll_series
from rules.campaign.techniques.skills import Bringing
from rules.campaign.techniques.using import TechniqueUse, user
from rules.d100.levels import Level
from rules.errors import Refusal
from rules.events import Tone
from rules.heroquest import identification
from rules.heroquest.entities import Entity
from rules.heroquest.figures import Figure
from rules.heroquest.identification import Depth, Identity
from rules.heroquest.quest import Quest, Quester
from rules.heroquest.techniques import Technique
from rules.sheets.character import Character
from rules.words import count, listed


@Poll
def masks(act: Act, quester: Quester, /) -> Iterable[str]:
    """Ask for the figures whose masks a quester wears."""
    return ()


class TwoRolls(SeriesEnd, stored_as="figure.rolls"):
    """The result of an identification's two rolls: the identity, and any skills or harm."""

    counts_levels: ClassVar[bool] = True

    entity: int
    figure: Figure
    rolled: tuple[str, str]
    after_collision: bool = False

    def begin(self, act: Act, modifier: int = 0) -> None:
        entity = act.get(Entity, self.entity)
        rolls = [entities.attempt(act, entity, each) for each in self.rolled]
        roll_series(act, [each.plus("modifier", modifier) for each in rolls], self)

    def count(self, act: Act, levels: Sequence[Level]) -> None:
        entity, result = act.get(Entity, self.entity), identification.result(levels)
        if not entities.is_here(act, entity):
            return
        if result.depth is None:
            identities.lose(act, entity)
            act.say(f"{entity.name} does not become {self.figure.name}.", tone=Tone.BAD)
        else:
            identity = Identity(figure=self.figure, depth=result.depth, rolled=self.rolled)
            identities.take(act, entity, identity)
            self._reward(act, entity, result)
        entities.hurt(act, entity, *result.harm(act.dice, after_collision=self.after_collision))
        identities.claimed(act, entity.id)

    def _reward(
        self, act: Act, entity: Entity, result: identification.IdentificationResult
    ) -> None:
        if quester := act.find(Quester, entity.character or 0):
            if points := result.temporary_points:
                act.update(quester, temporary_points=quester.temporary_points + points)
                news = f"{entity.name} gains {count(points, 'temporary Hero Point')}."
                act.say(news, brief="" if roll_text.is_companion(act, quester.id) else None)
            Bringing(entity=entity.id, places=result.cult_skills, free=result.any_skills).begin(act)


class Identification(TechniqueUse, stored_as="technique.identification"):
    """A use of Identification which, if it works, leads to the two rolls for a figure."""

    technique: ClassVar[Technique] = Technique.IDENTIFICATION

    rolls: TwoRolls

    def work(self, act: Act) -> None:
        self.rolls.begin(act, self.modifier)


@action("techniques.identifying.identify")
def identify(
    act: Act,
    typed: str,
    first: str | None = None,
    second: str | None = None,
    who: Who = None,
    modifier: int = 0,
) -> None:
    """Identify with a figure: by the ceremony if that allows it, or else by the technique."""
    _, hero = user(act, who)
    figure, entity = figures.pick(act, typed), entities.of(act, hero.id)
    now = entity.identity
    if now and now.figure.name == figure.name and now.depth is Depth.FULL:
        raise Refusal(f"{hero.name} is fully {figure.name} already.")
    rolled = figure.rolls(hero.sheet, filter(None, (first, second)))
    rolls = TwoRolls(entity=entity.id, figure=figure, rolled=rolled)
    act.start_card(f"{hero.name} identifies with {figure.name}")
    quester = act.get(Quester, hero.id)
    masked = quester.mask is None or figure.name in figures.meant(act, quester.mask)
    if quester.ceremonial_identification and masked and quester.standing.present:
        attempts.check_able(act, Attempt(character=hero.id, chance=0))
        act.update(quester, ceremonial_identification=False)
        news = f"They wore {figure.name}'s mask at the ceremony, so it costs nothing."
        act.say(news, brief="" if act.get(Quest, quester.quest).guided else None)
        rolls.begin(act, modifier)
        return
    use = Identification(character=hero.id, rolls=rolls, modifier=modifier)
    if quester.ceremonial_identification:
        act.say(f"The ceremony gives only {quester.mask}, whose mask they wore.")
    act.say(f"First Mastery, for 1 Hero Point; then {listed(rolled)}.")
    use.propose(act)


@action("techniques.identifying.by_ceremony")
def by_ceremony(act: Act, typed: str | None = None) -> View | None:
    """Identify for free, with the mask that the GM recorded, or else the role's figure."""
    _, hero = user(act, None)
    quester = act.get(Quester, hero.id)
    if not quester.ceremonial_identification:
        raise Refusal(
            f"{hero.name} has no ceremonial identification now. /identify costs a Hero Point."
        )
    if figure := quester.mask or typed or mask_of(act, hero):
        return identify(figure).run(act)
    whose = Offer.of("Choose the figure", command_form("identify", NOTHING_MORE), Emphasis.MAIN)
    return Notice("Whose mask or costume did you wear?", private=True, offers=[whose])


def mask_of(act: Act, hero: Character) -> str | None:
    """Find whom a quester is dressed as. Of several roles' figures, their own god comes first."""
    quester = act.get(Quester, hero.id)
    worn = [each for each in masks(act, quester) if figures.find(act, each)]
    gods = [each for each in worn if names.fold(each) in names.fold(hero.sheet.cult or "")]
    return quester.mask or next(iter(gods or worn), None)


def entitled(act: Act, quest_id: int) -> list[Quester]:
    present = party.present(act, act.get(Quest, quest_id))
    return [quester for quester in present if quester.ceremonial_identification]


def offer_free_identification(act: Act, quest_id: int) -> None:
    if (masked := entitled(act, quest_id)) and not act.get(Quest, quest_id).guided:
        who = listed(act.get(Character, quester.id).name for quester in masked)
        act.say(f"In this scene only, {who} may identify with a figure for free.")
        act.offer("Identify", by_ceremony(), Emphasis.MAIN)


def end_free_identification(act: Act, quest_id: int) -> None:
    # The ceremony has an untitled scene of its own, which ends as the party crosses.
    if act.get(Quest, quest_id).scene.title:
        for quester in entitled(act, quest_id):
            act.update(quester, ceremonial_identification=False)
