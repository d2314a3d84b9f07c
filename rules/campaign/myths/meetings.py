"""Two parties in one scene: meeting, being told of each other's doings, and parting."""

from collections.abc import Iterator
from typing import Any, ClassVar

from rules import names, tags
from rules.campaign.challenges import common
from rules.campaign.core import (
    Act,
    Choice,
    Emphasis,
    Form,
    Notice,
    Offer,
    PickList,
    Question,
    View,
    gm_action,
    gm_query,
    prompts,
)
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.myths import current_station
from rules.campaign.myths.rivalry import Dare, Trial, challenge, names_of
from rules.campaign.quest import homecoming, party
from rules.campaign.techniques import identities
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.entities import Entity
from rules.heroquest.quest import MAX_PARTY, Phase, Quest, Quester, SharedScene
from rules.myths.station import Station
from rules.sheets.character import GM_RUN, Character, Status

_NAMING = ("character", "entity", "target", "pair", "claimant", "caster")
"""The fields in which a question names whom it concerns."""


def are_contending(act: Act, quest: Quest) -> bool:
    """Say whether a quest's party is in a combat or a race with the one that it has met."""
    theirs = common.running(act, quest.meeting) if quest.meeting else []
    return any(each.then and each.then.is_shared for each in theirs)


def offer_a_meeting(act: Act, quest_id: int, station: Station) -> None:
    quest = act.get(Quest, quest_id)
    for other in (each for each in act.ids(Quest, tags.RUNNING) if each != quest_id):
        if _stands_at(act, act.get(Quest, other), quest.myth, station.name):
            act.ask(MayMeet(quest=quest_id, other=other))


def _stands_at(act: Act, quest: Quest, myth: str, station: str) -> bool:
    if names.fold(quest.myth) != names.fold(myth) or not _is_free(quest):
        return False
    here = current_station.station(act, quest.id)
    return here is not None and names.fold(here.name) == names.fold(station)


def _is_free(quest: Quest) -> bool:
    return quest.phase is Phase.UNDER_WAY and quest.meeting is None


class MayMeet(Question, stored_as="meeting.offer"):
    """The GM's choice to let two parties meet, for as long as they stand at one station."""

    private: ClassVar[bool] = True
    quest: int
    other: int

    def text(self, act: Act) -> str:
        return f"Another party stands here too: {names_of(act, act.get(Quest, self.other))}."

    def choices(self, act: Act) -> Iterator[Choice]:
        quest, other = act.get(Quest, self.quest), act.find(Quest, self.other)
        if other and _is_free(quest) and _stands_at(act, other, quest.myth, quest.scene.title):
            yield Choice("meet", "They meet", emphasis=Emphasis.MAIN)
            yield Choice("pass", "They miss each other")

    def answer(self, act: Act, key: str, *texts: str) -> None:
        if key == "meet":
            _meet(act, act.get(Quest, self.quest), act.get(Quest, self.other))
        else:
            act.say("The two parties miss each other.", secret=True)


@gm_query("meetings.choose")
def choose(act: Act) -> View:
    quest = party.under_way(act)
    if quest.meeting:
        lines = [f"The party is meeting {names_of(act, act.get(Quest, quest.meeting))}."]
        return Notice("A meeting", lines, private=True, offers=[Offer.of("Part them", part())])
    running = (each for each in act.all(Quest, tags.RUNNING) if act.may_open(each.channel))
    others = (each for each in running if each != quest and _is_free(each))
    offers = [Offer.of(f"{q.myth}: {names_of(act, q)}", meet(q.id)) for q in others]
    offers.append(Offer.of("A rival party of your own…", ask_rivals()))
    lines = ["They share this scene, until either goes on."]
    return Notice("Whom does the party meet?", lines, private=True, offers=offers)


@gm_action("meetings.meet")
def meet(act: Act, other: int) -> None:
    _meet(act, party.under_way(act), act.get(Quest, other))


def _free_characters(act: Act) -> list[Character]:
    own = (act.get(Character, each) for each in act.names(Character, scope=GM_RUN).values())
    return [each for each in own if each.status is Status.ACTIVE and not act.find(Quester, each.id)]


@gm_query("meetings.ask_rivals")
def ask_rivals(act: Act) -> View:
    if not (free := {str(each.id): each.name for each in _free_characters(act)[:MAX_OPTIONS]}):
        raise Refusal("You have no character of your own who is free. Make one from /play first.")
    return Form(Offer.of("A rival party", meet_rivals()), [PickList("Who?", free, several=True)])


@gm_action("meetings.meet_rivals")
def meet_rivals(act: Act, picked: str = "") -> None:
    """Bring some of the GM's characters into the scene, as a party with no channel."""
    quest = party.under_way(act)
    members = [each for each in _free_characters(act) if str(each.id) in picked.split(",")]
    if not 0 < len(members) <= MAX_PARTY:
        raise Refusal(f"Pick 1 to {MAX_PARTY} characters of your own who are on no quest.")
    kept = quest.model_dump(include={"myth", "power", "kind", "phase"})
    rivals = act.add(Quest(**kept, channel=0, rival_of=quest.id))
    for character in members:
        party.check_rested(character)
        party.enlist(act, act.get(Quest, rivals.id), character)
    _meet(act, quest, act.get(Quest, rivals.id))


def _meet(act: Act, quest: Quest, other: Quest) -> None:
    if quest.id == other.id or not (_is_free(quest) and _is_free(other)):
        raise Refusal("Both parties must be under way, and meeting nobody else.")
    for own, theirs in ((quest, other), (other, quest)):
        scene = SharedScene(other=theirs.id, since=act.journal.next_number())
        act.update(own, shared=(*own.shared, scene))
    act.quest = quest.id
    act.start_card("Two parties meet", keep=True)
    come = "comes" if len(party.present(act, quest)) == 1 else "come"
    act.say(f"{names_of(act, quest)} {come} face to face with {names_of(act, other)}.", Topic.NEWS)
    if not other.rival_of:
        act.say("Until either goes on, what each does in the open is told to both.")
    for trial in Trial:
        act.offer(f"Challenge them to {trial}", challenge(trial))
    act.offer("part them", part(), for_gm=True)
    for entity in act.all(Entity, tags.quest(quest.id)):
        identities.claimed(act, entity.id)


def channels_of_both_parties(act: Act, card: Card) -> Iterator[int]:
    if card.quest and (quest := act.find(Quest, card.quest)) and quest.meeting:
        yield from (quest.channel, act.get(Quest, quest.meeting).channel)


def ping_in_ones_own_channel(act: Act, prompt: Prompt, user: int) -> Iterator[int]:
    if prompt.quest and (quest := act.find(Quest, prompt.quest)) and quest.meeting:
        both = [each for each in (quest, act.get(Quest, quest.meeting)) if not each.rival_of]
        theirs = set(act.ids(Character, tags.owner(user)))
        yield from [each.channel for each in both if theirs & set(each.party)] or [both[0].channel]


@gm_action("meetings.part")
def part(act: Act) -> None:
    if not (quest := party.under_way(act)).meeting:
        raise Refusal("The party is meeting nobody now.")
    part_with_the_scene(act, quest.id)


def part_with_the_scene(act: Act, quest_id: int) -> None:
    """End a meeting. What is still open between the two is settled as it stands."""
    if not (other_id := act.get(Quest, quest_id).meeting):
        return
    pair = (quest_id, other_id), (other_id, quest_id)
    for own, theirs in pair:
        act.lapse(tags.quest(own), lambda prompt: isinstance(prompt.question, Dare))
        _settle(act, own, act.get(Quest, theirs))
    for own, _ in pair:
        quest = act.get(Quest, own)
        ended = quest.shared[-1].but(until=act.journal.next_number())
        act.update(quest, shared=(*quest.shared[:-1], ended))
    for own, theirs in pair:
        _tell_of_parting(act, act.get(Quest, own), act.get(Quest, theirs))
    for quest in (act.get(Quest, own) for own, _ in pair):
        if quest.rival_of:
            with act.aside():
                homecoming.disband(act, quest)


def _settle(act: Act, quest_id: int, other: Quest) -> None:
    entities = act.all(Entity, tags.quest(other.id))
    theirs = {*other.party, *(each.id for each in entities)}

    def is_between_them(prompt: Prompt) -> bool:
        return bool(theirs & {*_named(prompt.question.model_dump())}) and not prompts.owed(
            act, prompt
        )

    act.lapse(tags.quest(quest_id), is_between_them)
    for running in common.running(act, quest_id):
        if running.then and running.then.is_shared:
            act.lapse(tags.card(running.card))
    for entity in (each for each in entities if each.merged_with):
        if act.get(Entity, entity.merged_with or 0).quest == quest_id:
            with act.aside(off_the_card=True):
                identities.unmerge(act, entity)


def _named(value: Any, field: str = "") -> Iterator[int]:
    if isinstance(value, int) and field in _NAMING:
        yield value
    elif isinstance(value, dict):
        yield from (found for key, inner in value.items() for found in _named(inner, key))
    elif isinstance(value, list | tuple):
        yield from (found for inner in value for found in _named(inner, field))


def _tell_of_parting(act: Act, quest: Quest, other: Quest) -> None:
    if quest.rival_of:
        return
    with act.aside():
        act.quest = quest.id
        card = act.start_card("The parties part")
        act.edit(party_only=True, channel=quest.channel)
        act.say(f"The myth carries {names_of(act, other) or 'the others'} out of sight.")
        # It is told before the scene that the party has gone on to.
        act.drafts = {card: act.drafts[card]} | act.drafts
