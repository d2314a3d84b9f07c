"""Starting a station's challenge, scaled by the quest's power factor."""

from rules.campaign.challenges import combat_actions, common, contests, opponents
from rules.campaign.core import Act
from rules.campaign.gifts import gift_offer, wagers
from rules.campaign.myths import current_station, station_rolls
from rules.campaign.quest import scenes
from rules.campaign.quest.prizes import Sequel
from rules.heroquest.contests import ContestStep
from rules.heroquest.endings import Ending
from rules.heroquest.quest import Game, Quest
from rules.heroquest.wagers import GiftTerms
from rules.myths.station import Station
from rules.sheets.sheet import Vital


def label(act: Act, quest: Quest, station: Station) -> str | None:
    """What its button says. There is none in mid-challenge, or in another game's scene."""
    if quest.scene.game is not Game.D100 or common.running(act, quest.id):
        return None
    if station.gift:
        # A gift that is still on offer, or has been won, is not there to be had again.
        offered = gift_offer.on_offer(act, quest.id)
        return None if station.gift.name in offered or quest.scene.won else "Offer the gift"
    if station.combat or station.contest:
        return f"Begin the {'combat' if station.combat else 'contest'}"
    return "Call for the rolls" if station.calls_for_rolls else None


def opposition_at(act: Act, quest: Quest, station: Station) -> int | None:
    """Give the ability of a station's first opponent, as it stands now."""
    for foe in station.opponents[:1]:
        built = opponents.named(act, quest.id, foe.name)
        return built.ability if built and not built.grows else foe.ability_at(quest.power)
    return None


def steps_at(act: Act, quest: Quest, station: Station) -> tuple[ContestStep, ...]:
    opposition = opposition_at(act, quest, station)
    return tuple(
        ContestStep(text=task.text, abilities=task.roll or station.roll, opposition=opposition)
        for task in station.contest
    )


def begin(act: Act, quest: Quest, station: Station) -> None:
    foe, steps = station.opponents[0] if station.opponents else None, steps_at(act, quest, station)
    then = SceneResult(quest=quest.id)
    if station.gift:
        terms = GiftTerms(
            **station.gift.model_dump(),
            length=station.length,
            vital=station.combat or Vital.MP,
            steps=steps,
            abilities=station.roll,
            guardian=foe.name if foe else None,
        )
        wagers.put_on_offer(act, quest.id, terms, then=then)
    elif station.length:
        rival = foe.name if foe else ""
        contests.begin(act, quest.id, station.name, station.length, steps, rival=rival, then=then)
    elif station.combat and foe:
        lead = current_station.able_player(act, quest.id, station.lead)
        opponent = opponents.named(act, quest.id, foe.name)
        if not (opponent and opponent.left(station.combat)):
            opponent = opponents.make(act, quest.id, foe.name, foe.strength, foe.numbers)
        combat_actions.begin(
            act,
            quest.id,
            opponent.id,
            station.combat,
            lead=lead.id if lead else None,
            champions=[lead.id] if station.duel and lead else (),
            abilities=station.roll,
            then=then,
        )
    else:
        station_rolls.begin(act, quest, station, opposition_at(act, quest, station))


class SceneResult(Sequel, stored_as="myth.decided"):
    """What follows a station's challenge: its result becomes the scene's."""

    quest: int

    def follow(self, act: Act, ending: Ending) -> None:
        self._note(act, declined=False)
        if ending is not Ending.UNDECIDED:
            scenes.conclude(act, self.quest, ending is Ending.WON)

    def decline(self, act: Act) -> None:
        self._note(act, declined=True)

    def _note(self, act: Act, *, declined: bool) -> None:
        quest = act.get(Quest, self.quest)
        act.update(quest, scene=quest.scene.but(gift_declined=declined))
