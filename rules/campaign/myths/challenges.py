"""Starting a station's challenge, scaled by the quest's power factor."""

from typing import Any, assert_never

from rules.campaign.challenges import combat_actions, common, contests, opponents
from rules.campaign.core import Act
from rules.campaign.gifts import gift_offer, unique_gifts, wagers
from rules.campaign.myths import current_station, station_rolls
from rules.campaign.myths.station_script import StationScript
from rules.campaign.quest import scenes
from rules.campaign.quest.prizes import Sequel
from rules.campaign.quest.scripts import Script
from rules.heroquest.contests import ContestStep
from rules.heroquest.endings import Ending
from rules.heroquest.quest import Game, Quest
from rules.heroquest.wagers import GiftTerms
from rules.myths.station import (
    CombatChallenge,
    ContestChallenge,
    RollsChallenge,
    Station,
    StationPrize,
)


def label(act: Act, quest: Quest, station: Station) -> str | None:
    """Word the button that begins a station's challenge, or give None if it can't begin now."""
    if quest.scene.game is not Game.D100 or common.running(act, quest.id):
        return None
    if gift := unique_gifts.still_there(act, station.gift):
        # A gift that is still on offer, or has been won, is not there to be had again.
        offered = gift_offer.on_offer(act, quest.id)
        return None if gift.name in offered or quest.scene.won else "Offer the gift"
    match challenge := station.challenge:
        case RollsChallenge():
            return "Offer the approaches" if challenge.approaches else "Call for the rolls"
        case CombatChallenge():
            return "Begin the combat"
        case ContestChallenge():
            return "Begin the contest"
        case None:
            return None
    assert_never(challenge)


def opposition_at(act: Act, quest: Quest, station: Station) -> int | None:
    """Give the ability of a station's first opponent, as it stands now."""
    for foe in station.opponents[:1]:
        built = opponents.named(act, quest.id, foe.name)
        return built.ability if built and not built.grows else foe.ability_at(quest.power)
    return None


def steps_of(contest: ContestChallenge, opposition: int | None) -> tuple[ContestStep, ...]:
    return tuple(
        ContestStep(text=step.text, abilities=step.abilities, opposition=opposition)
        for step in contest.steps
    )


def begin(act: Act, quest: Quest, station: Station) -> None:
    """Begin a station's challenge or, if it is for a gift, ask for the wagers."""
    station = station.but(gift=unique_gifts.still_there(act, station.gift))
    foe = station.opponents[0].name if station.opponents else None
    opposition, then = opposition_at(act, quest, station), SceneResult(quest=quest.id)
    StationScript(act, quest.id).begin()

    def offer(gift: StationPrize, **trial: Any) -> None:
        given = gift.model_dump(exclude={"declined", "again"})
        terms = GiftTerms(**given, **trial, abilities=station.roll, guardian=foe)
        wagers.put_on_offer(act, quest.id, terms, then=then)

    match challenge := station.challenge or RollsChallenge():
        case RollsChallenge():
            station_rolls.begin(act, quest, station, challenge, opposition)
        case CombatChallenge() if challenge.gift:
            offer(challenge.gift, vital=challenge.vital)
        case CombatChallenge():
            _begin_combat(act, quest, station, challenge)
        case ContestChallenge() if challenge.gift:
            offer(challenge.gift, length=challenge.length, steps=steps_of(challenge, opposition))
        case ContestChallenge():
            length, steps = challenge.length, steps_of(challenge, opposition)
            contests.begin(act, quest.id, station.name, length, steps, rival=foe or "", then=then)
        case _:
            assert_never(challenge)


def _begin_combat(act: Act, quest: Quest, station: Station, combat: CombatChallenge) -> None:
    foe, lead = station.opponents[0], current_station.able_player(act, quest.id, station.lead)
    opponent = opponents.named(act, quest.id, foe.name)
    if not (opponent and opponent.left(combat.vital)):
        opponent = opponents.make(act, quest.id, foe.name, foe.strength, foe.numbers)
    combat_actions.begin(
        act,
        quest.id,
        opponent.id,
        combat.vital,
        lead=lead.id if lead else None,
        champions=[lead.id] if combat.duel and lead else (),
        abilities=combat.abilities,
        then=SceneResult(quest=quest.id),
    )


class SceneResult(Sequel, stored_as="myth.decided"):
    """What follows a station's challenge: its result becomes the scene's."""

    quest: int

    def follow(self, act: Act, ending: Ending) -> None:
        self._note(act, declined=False)
        if ending is not Ending.UNDECIDED:
            StationScript(act, self.quest).close(won=ending is Ending.WON)
            scenes.conclude(act, self.quest, ending is Ending.WON)

    def decline(self, act: Act) -> None:
        self._note(act, declined=True)

    def script(self, act: Act) -> Script:
        return StationScript(act, self.quest)

    def _note(self, act: Act, *, declined: bool) -> None:
        quest = act.get(Quest, self.quest)
        act.update(quest, scene=quest.scene.but(gift_declined=declined))
