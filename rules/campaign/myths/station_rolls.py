"""A station whose challenge is rolls: the lead's, each cameo's, or everybody's."""

from collections.abc import Iterator
from typing import ClassVar

from rules import tags
from rules.campaign.challenges.approaches import Approaches
from rules.campaign.characters import players
from rules.campaign.core import Act, Choice, PickList, Question, TextBox
from rules.campaign.core.cards import Prompt
from rules.campaign.myths import current_station, outcomes, remembering
from rules.campaign.myths.station_script import StationScript
from rules.campaign.quest import ability_menus, harm, party, scenes, turns
from rules.campaign.rolls import Attempt, Consequence, RollStake, call_for, roll
from rules.campaign.rolls.open_roll import OpenRoll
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
    """Call for a station's rolls, or offer its approaches, on a new card."""
    against = None
    if station.opponents:
        against = Attempt(name=station.opponents[0].name, chance=opposition, hidden=True)
    if rolls.approaches:
        _offer_approaches(act, quest, station, against)
        return
    calls = _calls(act, quest, station, rolls)
    if not calls:
        raise Refusal("Nobody can make these rolls. See /myth roles, or judge it and move on.")
    card = _start_card(act, station, against)
    called = sum(len(attempts) for _, attempts in calls)
    act.update(current_station.walk(act, quest.id), tally=StationRolls(card=card, called=called))
    if against:
        act.say(f"Against: {against.name}.", brief="")
    if called > 1:
        needed = f"{(called + 1) // 2} of the {called} rolls"
        act.say(f"It is won if at least {needed} are.", brief=f"{needed} must win.")
    for role, attempts in calls:
        who = listed(f"{act.get(Character, a.character or 0).name} ({a.ability})" for a in attempts)
        act.say(f"{role}: {who}" if role else f"To roll: {who}", brief="")
        call_for(act, attempts, against=against, then=Tried(quest=quest.id, role=role))


def _start_card(act: Act, station: Station, against: Attempt | None) -> int:
    """Start a trial's card, under a caption that does not repeat its scene's title."""
    card = act.start_card(title := f"The trial at {station.name}")
    if act.card.title == title:
        act.edit(caption=f"Against {against.name}" if against else "The trial")
    return card


def _offer_approaches(act: Act, quest: Quest, station: Station, against: Attempt | None) -> None:
    if not party.able(act, quest.id):
        raise Refusal("Nobody can make this roll. Judge it, and move on.")
    act.lapse(tags.quest(quest.id), _is_of_an_approach)
    StationScript(act, quest.id).begin()
    card = _start_card(act, station, against)
    act.update(current_station.walk(act, quest.id), tally=StationRolls(card=card, called=1))
    StationScript(act, quest.id).open_round()
    act.ask(Approaching(quest=quest.id, against=against))


def _is_of_an_approach(prompt: Prompt) -> bool:
    question = prompt.question
    is_rolled = isinstance(question, OpenRoll) and isinstance(question.then, Tried)
    return is_rolled or isinstance(question, Approaching)


class Approaching(Question, stored_as="myth.approach"):
    """The choice of how to meet a station, for its lead or else for any one hero."""

    for_anyone: ClassVar[bool] = True
    may_be_described: ClassVar[bool] = True

    quest: int
    against: Attempt | None = None

    def _heroes(self, act: Act) -> list[Character]:
        station = current_station.station(act, self.quest)
        lead = current_station.able_player(act, self.quest, station.lead if station else None)
        return [lead] if lead else party.able(act, self.quest)

    def _approaches(self, act: Act) -> Approaches:
        return Approaches(act, self.quest, StationScript(act, self.quest))

    def text(self, act: Act) -> str:
        heroes = self._heroes(act)
        named = list(filter(players.is_played, heroes)) or heroes
        who = named[0].name if len(named) == 1 else "One of you"
        against = f", against {self.against.name}" if self.against else ""
        return f"{who} to choose how{against}.{turns.offered_first(act, heroes)}"

    def choices(self, act: Act) -> Iterator[Choice]:
        heroes = self._heroes(act)
        yield from (offered := self._approaches(act).choices(heroes))
        able = {str(each.id): each.name for each in party.able(act, self.quest)}
        if able and not act.get(Quest, self.quest).guided:
            boxes = [PickList("Who", able, str(heroes[0].id)), TextBox("Rolls", "Air, or 60%")]
            yield Choice("other", "another roll…", boxes=boxes, awaited=not offered, for_gm=True)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        approaches = self._approaches(act)
        if key != "other":
            attempt = approaches.take(key, self._heroes(act))
        elif hero := next((c for c in party.able(act, self.quest) if str(c.id) == texts[0]), None):
            what = "".join(texts[1:])
            attempt = approaches.typed(hero, what) or ability_menus.typed(act, hero, what)
        else:
            raise Refusal("They can no longer roll. Open the form again.")
        roll(act, attempt, against=self.against, then=Tried(quest=self.quest))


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
        script = StationScript(act, self.quest)
        script.settle(act.get(Character, roller), won=passed)
        if myth and (station := myth.station(title)):
            self._follow(act, station, roller, passed=passed)
        if walk.tally.card == act.card.id:
            tally = act.update(walk, tally=walk.tally.after(passed=passed)).tally
            if tally.won is not None:
                script.close(won=tally.won)
                scenes.conclude(act, self.quest, tally.won)

    def _follow(self, act: Act, station: Station, roller: int, *, passed: bool) -> None:
        if station.harm and not passed:
            strength = station.opponents[0].strength if station.opponents else Strength.MIDDLING
            damage = rating(act.get(Quest, self.quest).power, strength).damage
            armour = harm.armour_against(act, act.get(Character, roller), station.harm)
            harm.hurt(
                act, roller, station.harm, max(0, parse(damage).roll(act.dice).total - armour)
            )
        cast = current_station.walk(act, self.quest).players
        played = {fold(self.role)} if self.role else {r for r in cast if cast[r] == roller}
        for outcome in station.outcomes:
            theirs = not outcome.roles or played & set(map(fold, outcome.roles))
            is_open = remembering.meets(act, self.quest, outcome.when)
            if outcome.for_roll is passed and theirs and is_open:
                outcomes.give(act, roller, outcome, self.role)
