"""Making a myth of an improvised quest, from what the journal holds of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any

from rules import names
from rules.campaign.challenges.combat_state import Combat
from rules.campaign.challenges.contests import Contest
from rules.campaign.core import Act, View, gm_action, gm_query
from rules.campaign.core.cards import Prompt
from rules.campaign.gifts.gift_offer import GiftOffer
from rules.campaign.myths import current_station
from rules.campaign.rolls.calls import Call
from rules.campaign.writing import drafts, editor
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.contests import ContestStep, filled
from rules.heroquest.god_time import Familiarity, Rest
from rules.heroquest.opponents import Opponent, Strength, rating
from rules.heroquest.quest import Quest, Scene
from rules.model import Record
from rules.myths import salvage
from rules.myths.myth import END, MAX_STATIONS
from rules.myths.pieces import piece_of
from rules.myths.station import StationPrize
from rules.store.journal import Account, State
from rules.words import count as counted

_KINDS = {each.stored_as: each for each in (Quest, Opponent, Combat, Contest, GiftOffer, Prompt)}
_ABILITIES = 8
Keys = dict[str, Any]


def _quests(act: Act) -> dict[str, Quest]:
    """Name the quests that had scenes, and none from a myth. A second of one name is numbered."""
    found, seen = {}, Counter[str]()
    for quest in act.all(Quest):
        path = current_station.walk(act, quest.id).path
        if quest.scene.number and not any(stop.myth for stop in path):
            seen[key := names.fold(quest.myth)] += 1
            found[f"{quest.myth} (run {seen[key]})" if seen[key] > 1 else quest.myth] = quest
    return found


@gm_query("writing.quest_names")
def quest_names(act: Act) -> list[str]:
    return list(reversed(_quests(act)))


@gm_action("writing.from_quest")
def save(act: Act, quest: str | None = None, name: str | None = None) -> View:
    """Start a draft with a station for each scene: by default, of this channel's last quest."""
    known = _quests(act)
    here = [each for each in known.values() if each.channel == act.caller.channel]
    if not (quest or here):
        raise Refusal("No improvised quest has had a scene here. /myth new starts from nothing.")
    played = names.pick(quest, known, "improvised quest") if quest else here[-1]
    stations = _stations(act, played)
    given = {"name": name or played.myth, "kind": played.kind, "power": played.power}
    myth = salvage.myth(given | {"stations": stations[:MAX_STATIONS]})
    root = piece_of(myth, drafts.fresh_ids(act))
    news = [f"Made from {counted(len(myth.stations), 'scene')}, each with its last challenge."]
    if stations[MAX_STATIONS:]:
        news.append(f"A myth holds {MAX_STATIONS} stations, so the later scenes are left out.")
    return editor.card(drafts.begin(act, root, "saved from play"), 0, *news, in_place=False)


def _stations(act: Act, quest: Quest) -> list[Keys]:
    scenes: dict[int, Keys] = {}
    challenges: dict[int, Keys] = {}
    foes: dict[int, Opponent] = {}
    number, begun_in = 0, dict[int, int]()
    for account, records in _history(act, quest.id):
        foes |= {each.id: each for each in records if isinstance(each, Opponent)}
        for scene in (each.scene for each in records if isinstance(each, Quest)):
            told = _told(account) if scene.number != number else scenes.get(number, {})
            number = scene.number
            scenes[number] = told | _setting(scene)
        for record in records:
            # A challenge is changed once more as the next scene ends it.
            at = begun_in.setdefault(record.id, number)
            new, old = _challenge(act, record, foes, quest.power), challenges.get(at, {})
            if new and _weight(new) >= _weight(old):
                challenges[at] = new
    stations = [keys | challenges.get(at, {}) for at, keys in sorted(scenes.items()) if at]
    taken = {END, ""}
    for station in stations:
        spare = (f"{station['name'][:70]} {n}".strip() for n in count(2))
        station["name"] = next(
            n for n in chain([station["name"]], spare) if names.fold(n) not in taken
        )
        taken.add(names.fold(station["name"]))
    return [{key: value for key, value in each.items() if value} for each in stations]


def _weight(challenge: Keys) -> tuple[bool, bool]:
    """Rolls don't take the place of a fight, nor a gift's own fight that of the gift."""
    return "gift" in challenge, "opponents" in challenge


def _history(act: Act, quest_id: int) -> Iterator[tuple[Account, list[Record]]]:
    """List a quest's actions that still stand, each with the records that it left."""
    for entry in act.journal.forwards(quest_id):
        if entry.state in (State.STANDING, State.FINAL):
            left = [c for c in act.journal.changes(entry.number) if c.after and c.kind in _KINDS]
            left = [c for c in left if c.kind != Quest.stored_as or c.id == quest_id]
            yield entry.account, [_KINDS[c.kind].model_validate_json(c.after or "") for c in left]


def _told(account: Account) -> Keys:
    """Find what was read out as a scene began, and its rest."""
    lines = [each.text for each in account.events]
    rests = (each for each in Rest if f"The party takes a {each} rest." in lines)
    texts = (each.text for each in account.events if each.topic is Topic.TALE)
    return {"text": next(texts, ""), "rest": next(rests, None)}


def _setting(scene: Scene) -> Keys:
    familiarity = scene.modifier_reason if scene.modifier_reason in list(Familiarity) else None
    return {
        "name": scene.title,
        "familiarity": familiarity,
        "modifier": 0 if familiarity else scene.modifier,
        "waive": scene.waived,
        "game": scene.game if scene.game is not Scene().game else None,
        "expected": {True: "won", False: "lost", None: None}[scene.won],
    }


def _challenge(act: Act, record: Record, foes: dict[int, Opponent], power: int) -> Keys | None:
    if isinstance(record, GiftOffer):
        terms = record.terms
        gift = {key: value for key, value in terms if key in StationPrize.model_fields and value}
        foe: Keys = {"name": terms.guardian or terms.source}
        keys: Keys = {"gift": gift, "roll": list(terms.abilities[:_ABILITIES]), "opponents": [foe]}
        if terms.length:
            return keys | {"contest": _steps(filled(terms.length, terms.steps))}
        return keys | {"combat": terms.vital}
    if isinstance(record, Combat):
        fought = foes.get(record.opponent or 0) or record.foe(act)
        foe = _opposition(fought.name, fought.ability, power)
        foe = {"name": fought.name} if fought.grows else foe
        foe |= {"armour": fought.armour, "grows": fought.grows, "immune": fought.immune}
        return {
            "combat": record.vital,
            "roll": list(record.abilities[:_ABILITIES]),
            "opponents": [foe],
        }
    if isinstance(record, Contest):
        chance = next((s.opposition for s in record.steps if s.opposition is not None), None)
        rivals = [] if chance is None else [_opposition(record.rival, chance, power)]
        return {"contest": _steps(record.steps), "opponents": rivals}
    if isinstance(record, Prompt) and isinstance(call := record.question, Call):
        called = dict.fromkeys(each.ability for each in call.called if each.ability)
        return {"roll": list(called)[:_ABILITIES]} if called else None
    return None


def _steps(steps: Sequence[ContestStep]) -> list[Keys]:
    return [
        {"text": step.text or f"Step {number}", "roll": list(step.abilities[:_ABILITIES])}
        for number, step in enumerate(steps, 1)
    ]


def _opposition(name: str, ability: int, power: int) -> Keys:
    """Give a strength where one fits, so that it scales with a later quest's power factor."""
    fitting = next((each for each in Strength if rating(power, each).ability == ability), None)
    scale: Keys = {"strength": fitting} if fitting else {"ability": ability}
    return {"name": name or "The opposition"} | scale
