"""Arriving at a station: what is read out, and what the GM alone is told."""

from textwrap import shorten

from rules import tags
from rules.calendar import WEEK_DAYS
from rules.campaign.challenges import opponents
from rules.campaign.core import Act, Hook
from rules.campaign.myths import current_station, outcomes
from rules.campaign.quest import scenes, this_world
from rules.campaign.techniques import echoes
from rules.campaign.world import clock
from rules.cults.cult import Cult
from rules.dice import parse
from rules.heroquest.opponents import Strength, rating
from rules.heroquest.quest import Game, Quest, QuestKind
from rules.myths.myth import Myth
from rules.myths.station import Opposition, Station
from rules.myths.value_types import rolled
from rules.myths.walk import Stop
from rules.will.planes import Plane
from rules.words import count, listed

# More would push the GM's notes off the card.
_OUTCOMES_BRIEFED = 4
_OUTCOME_WIDTH = 300

station_reached: Hook[[Act, int, Station]] = Hook()
"""That quest's new scene is at this station, and its card is being written."""


def enter(act: Act, quest_id: int, myth: Myth, station: Station, prologue: str = "") -> None:
    """Begin the station's scene. `prologue` is read out first."""
    act.quest = quest_id
    number = act.get(Quest, quest_id).scene.number + 1
    stop = Stop(scene=number, title=station.name, myth=myth.name)
    act.save(current_station.walk(act, quest_id).at(stop))
    scene = scenes.setting(
        station.name, station.familiarity, station.modifier, station.waive, myth.game_at(station)
    )
    more = station.guided.text if act.get(Quest, quest_id).guided else ""
    text = "\n\n".join(filter(None, (prologue, station.text, more)))
    scenes.begin(act, quest_id, scene, station.rest, _paragraph(text, act))


def _paragraph(text: str, act: Act) -> str:
    """Make a paragraph of some text, set apart from the numbers that follow."""
    return text and rolled(text, act.dice) + "\n"


def describe(act: Act, quest: Quest, station: Station) -> None:
    """The rest of the scene's card."""
    if quest.kind is QuestKind.THIS_WORLD and station.plane not in (None, Plane.MUNDANE):
        this_world.enter_other_world(act, quest.id)
        echoes.visit(act, quest.id)
    elif quest.scene.game is Game.D100 and not quest.in_god_time:
        act.say("This is the mundane world, where Hero Points pay only for gifts.")
    elif quest.scene.game is not Game.D100 and station.plane:
        act.say(f"Plane: {station.plane}.")
    _let_time_pass(act, station)
    if station.lead:
        act.say(f"{_played(act, quest, station.lead)} leads here.")
    for cameo in station.cameos:
        test = f"Test: {listed(cameo.roll, 'or')}" if cameo.roll else ""
        act.say(f"{_played(act, quest, cameo.role)}: {rolled(cameo.text, act.dice)}", detail=test)
    _brief(act, quest, station)
    if not quest.guided and (due := outcomes.due_at(act, quest, station)):
        act.ask(outcomes.Verdicts(outcomes=station.outcomes, due=due, station=station.name))
    station_reached(act, quest.id, station)


def _let_time_pass(act: Act, station: Station) -> None:
    spans = {"week": (station.weeks, WEEK_DAYS), "day": (station.days, 1)}
    passed = {
        unit: max(0, parse(dice).roll(act.dice).total) for unit, (dice, _) in spans.items() if dice
    }
    if days := sum(number * spans[unit][1] for unit, number in passed.items()):
        season = act.date.next_season()
        act.say(f"Time passes: {listed(count(n, unit) for unit, n in passed.items() if n)}.")
        clock.advance(act, days)
        if act.date.day >= season.day and act.ids(Cult, tags.ACTIVE):
            act.say(
                "A season has ended. /cult turn with move_date:False plays the cults' turn.",
                secret=True,
            )


def _played(act: Act, quest: Quest, role: str) -> str:
    player = current_station.player(act, quest.id, role)
    return f"{role} ({player.name if player else 'nobody yet'})"


def _brief(act: Act, quest: Quest, station: Station) -> None:
    if station.notes:
        act.say(_paragraph(station.notes, act), secret=True)
    top = rating(quest.power, Strength.STRONG).ability
    for at, foe in enumerate(station.opponents):
        guards_a_gift = at == 0 and station.gift
        _muster(act, quest, foe.but(ability=top) if guards_a_gift else foe)
    for line in station.briefing():
        act.say(line, secret=True)
    for outcome in station.outcomes[:_OUTCOMES_BRIEFED]:
        act.say(shorten(str(outcome), _OUTCOME_WIDTH, placeholder="…"), secret=True)
    if more := len(station.outcomes[_OUTCOMES_BRIEFED:]):
        act.say(f"/myth show has {count(more, 'more outcome')}.", secret=True)


def _muster(act: Act, quest: Quest, foe: Opposition) -> None:
    """Build a station's opponents. In D100 a band fights as one, which commands can then name."""
    if quest.scene.game is Game.D100:
        opponents.make(act, quest.id, foe.name, foe.strength, foe.numbers)
    else:
        stats = [f"{name} {value}" for name, value in foe.stats.items()]
        stats = stats or [f"{foe.ability_at(quest.power)}%"]
        act.say(
            ", ".join([f"{foe.name}: {stats[0]}", *stats[1:], f"armour {foe.armour}"]), secret=True
        )
    if foe.number:
        total, working = parse(foe.number).roll(act.dice)
        detail = "" if working == foe.number else f"{foe.number}: {working}"
        act.say(f"{foe.name}: {max(0, total)} of them", detail=detail, secret=True)
        walk = current_station.walk(act, quest.id)
        act.update(walk, bands={**walk.bands, foe.name: max(0, total)})
    if foe.notes:
        act.say(f"{foe.name}: {rolled(foe.notes, act.dice)}", secret=True)
