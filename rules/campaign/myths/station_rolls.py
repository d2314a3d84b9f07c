"""A station whose challenge is rolls: the lead's, each cameo's, or everybody's."""

from typing import ClassVar

from rules.campaign.core import Act
from rules.campaign.myths import current_station, outcomes, remembering
from rules.campaign.quest import ability_menus, harm, party, scenes
from rules.campaign.rolls import Attempt, Consequence, RollStake, call_for
from rules.d100.check import Check
from rules.d100.levels import Verdict
from rules.dice import parse
from rules.errors import Refusal
from rules.heroquest.opponents import Strength, rating
from rules.heroquest.quest import Quest
from rules.myths.station import RollsChallenge, Station
from rules.myths.walk import StationRolls
from rules.names import fold
from rules.sheets.character import Character
from rules.words import listed


def begin(
    act: Act, quest: Quest, station: Station, rolls: RollsChallenge, opposition: int | None
) -> None:
    calls = _calls(act, quest, station, rolls)
    if not calls:
        raise Refusal("Nobody can make these rolls. See /myth roles, or judge it and move on.")
    card = act.start_card(f"The trial at {station.name}")
    called = sum(len(attempts) for _, attempts in calls)
    act.update(current_station.walk(act, quest.id), tally=StationRolls(card=card, called=called))
    against = None
    if station.opponents:
        foe = station.opponents[0]
        against = Attempt(name=foe.name, chance=opposition, hidden=True)
        act.say(f"Against: {foe.name}.")
    if called > 1:
        act.say(f"It is won if at least {(called + 1) // 2} of the {called} rolls are.")
    for role, attempts in calls:
        who = listed(f"{act.get(Character, a.character or 0).name} ({a.ability})" for a in attempts)
        act.say(f"{role}: {who}" if role else f"To roll: {who}")
        call_for(act, attempts, against=against, then=Tried(quest=quest.id, role=role))


def _calls(
    act: Act, quest: Quest, station: Station, rolls: RollsChallenge
) -> list[tuple[str, list[Attempt]]]:
    """List who rolls what, by role. If the lead's role is empty, everybody stands in."""
    calls = [
        (cameo.role, [ability_menus.ranked(act, player, cameo.roll)[0]])
        for cameo in rolls.cameos
        if (player := current_station.able_player(act, quest.id, cameo.role))
    ]
    lead = current_station.able_player(act, quest.id, station.lead)
    rollers = [lead] if lead else party.able(act, quest.id)
    if rolls.abilities and rollers:
        role = station.lead if lead and station.lead else ""
        best = [ability_menus.ranked(act, each, rolls.abilities)[0] for each in rollers]
        calls.append((role, best))
    return calls


class Tried(Consequence, stored_as="myth.tried"):
    """What follows a station's roll: harm, outcomes and, after the last, the scene's result."""

    stake: ClassVar[RollStake] = RollStake.WINNING

    quest: int
    role: str = ""

    def apply(self, act: Act, check: Check) -> None:
        passed, roller = check.verdict() is Verdict.WIN, check.sides[0].character or 0
        walk, myth = current_station.walk(act, self.quest), current_station.myth(act, self.quest)
        title = act.get(Quest, self.quest).scene.title
        if myth and (station := myth.station(title)):
            self._follow(act, station, roller, passed=passed)
        if walk.tally.card == act.card.id:
            tally = act.update(walk, tally=walk.tally.after(passed=passed)).tally
            if tally.won is not None:
                scenes.conclude(act, self.quest, tally.won)

    def _follow(self, act: Act, station: Station, roller: int, *, passed: bool) -> None:
        if station.harm and not passed:
            strength = station.opponents[0].strength if station.opponents else Strength.MIDDLING
            damage = rating(act.get(Quest, self.quest).power, strength).damage
            armour = harm.armour_against(act, act.get(Character, roller), station.harm)
            harm.hurt(
                act, roller, station.harm, max(0, parse(damage).roll(act.dice).total - armour)
            )
        players = current_station.walk(act, self.quest).players
        played = {fold(self.role)} if self.role else {r for r in players if players[r] == roller}
        for outcome in station.outcomes:
            theirs = not outcome.roles or played & set(map(fold, outcome.roles))
            is_open = remembering.meets(act, self.quest, outcome.when)
            if outcome.for_roll is passed and theirs and is_open:
                outcomes.give(act, roller, outcome, self.role)
