"""Reading out a myth's text: rolling its dice, and filling in the heroes and answers it quotes."""

from rules.campaign.characters import players
from rules.campaign.core import Act
from rules.campaign.history import tales
from rules.campaign.myths import current_station
from rules.events import Event, Topic
from rules.heroquest.quest import Quest
from rules.myths import quotes
from rules.myths.tale import TaleLine, TalePassage
from rules.myths.value_types import rolled
from rules.names import fold
from rules.sheets.character import Character


def passage(act: Act, quest_id: int, text: str, hero: Character | None = None) -> TalePassage:
    """Settle what each name in a text's curly brackets stands for now."""
    wanted = set(map(fold, quotes.names_in(text)))
    if not (wanted and (myth := current_station.myth(act, quest_id))):
        return TalePassage(text=text)
    walk, answers = current_station.walk(act, quest_id), tales.of(act, quest_id).answers
    written = {fold(each.name): each.answers[0].say for each in reversed(myth.questions())}
    written |= {name: each.ready for name, each in answers.items() if each.ready}
    written |= {fold(role.name): role.name for role in myth.roles} | {quotes.HERO: "the hero"}
    cast = {quotes.HERO: hero.id if hero else _foremost(act, quest_id), **walk.players}
    return TalePassage(
        text=text,
        heroes={name: each for name, each in cast.items() if each and name in wanted},
        written={name: each for name, each in written.items() if name in wanted},
    )


def _foremost(act: Act, quest_id: int) -> int | None:
    """Find the hero of a text that is about nobody in particular: the lead, or a player's."""
    station = current_station.last_station(act, quest_id)
    if lead := current_station.player(act, quest_id, station.lead if station else None):
        return lead.id
    party = act.get(Quest, quest_id).party
    played = (each for each in party if players.is_played(act.get(Character, each)))
    return next(played, next(iter(party), None))


def told(
    act: Act,
    quest_id: int,
    text: str,
    hero: Character | None = None,
    topic: Topic | None = Topic.TALE,
) -> Event:
    """Make an event of a text. Its dice are rolled first, so that none in an answer is."""
    return tales.worded(act, quest_id, passage(act, quest_id, rolled(text, act.dice), hero), topic)


def read_out(act: Act, quest_id: int, text: str, hero: Character | None = None) -> None:
    """Tell a text on the current card, unless it is empty."""
    if text:
        act.tell([told(act, quest_id, text, hero)])


def tell_the_gm(act: Act, quest_id: int, notes: str) -> None:
    if notes:
        act.tell([told(act, quest_id, notes, topic=None).but(secret=True)])


def plain(act: Act, quest_id: int, text: str) -> str:
    """Fill in a text for a label or a panel. No dice are rolled."""
    return tales.worded(act, quest_id, passage(act, quest_id, text), None).text


def keep_for_the_recap(
    act: Act,
    quest_id: int,
    text: str,
    hero: Character | None = None,
    *,
    opening: bool = False,
    detail: bool = False,
) -> None:
    """Add a sentence to the quest's tale, at its last station."""
    if text and (stop := current_station.walk(act, quest_id).last):
        kept = passage(act, quest_id, rolled(text, act.dice), hero)
        line = TaleLine(passage=kept, scene=stop.scene, detail=detail)
        act.save(tales.of(act, quest_id).with_line(line, opening=opening))
