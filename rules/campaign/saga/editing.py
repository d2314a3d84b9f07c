"""The GM's edits to a saga: its levels, doom, people, neighbours, customs, deed and ending."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from rules import names
from rules.campaign.characters import table_channel
from rules.campaign.core import Act, Form, Offer, PickList, TextBox, View, gm_action, gm_query
from rules.campaign.core.forms import MAX_OPTIONS, Box
from rules.campaign.saga import doom, loading, previews, settling
from rules.campaign.saga.records import OpenDilemma, Ring
from rules.campaign.world import communities
from rules.errors import Refusal
from rules.model import NAME_LIMIT
from rules.saga import content, ending
from rules.saga.content import Fate
from rules.saga.state import ALLIANCE, FEUD, TOP, ClanLevel, ClanNeighbour, Saga, SagaState
from rules.words import number, whole_number

_TRACKS = (*(each.value for each in ClanLevel), "readiness")
_STANDINGS = {str(each): number(each) for each in range(FEUD, ALLIANCE + 1)}


class EditedPart(StrEnum):
    """What one form edits."""

    LEVELS = "levels"
    DOOM = "doom"
    PERSON = "person"
    NEIGHBOUR = "neighbour"
    CUSTOMS = "customs"
    ENDING = "ending"


_TITLES = {
    EditedPart.LEVELS: "The levels and readiness",
    EditedPart.DOOM: "The doom and its year",
    EditedPart.PERSON: "Somebody of note",
    EditedPart.NEIGHBOUR: "A neighbour",
    EditedPart.CUSTOMS: "The customs",
    EditedPart.ENDING: "End the saga now",
}


def offers(act: Act) -> Iterator[Offer]:
    state = loading.of_the_saga(act)
    if (matter := act.find(OpenDilemma, state.community.id)) and matter.answer is None:
        yield Offer.of("This season's dilemma", previews.show(matter.id, False))
    elif matter:
        yield Offer.of("The deed is won", decide_the_deed(matter.card or 0, True))
        yield Offer.of("The deed is lost", decide_the_deed(matter.card or 0, False))
    yield from (Offer.of(title, ask(part)) for part, title in _TITLES.items())


@gm_action("saga.edit.deed")
def decide_the_deed(act: Act, card: int, won: bool) -> None:
    matter = act.find(OpenDilemma, loading.of_the_saga(act).community.id)
    if not matter or matter.answer is None or matter.card != card:
        raise Refusal("That deed is done. /saga show tells how things stand.")
    table_channel.go(act)
    settling.stop_waiting(act)
    act.start_card(f"{matter.posed.dilemma.title}: what came of it")
    settling.tell(act, matter, matter.answer, won=won)


@gm_query("saga.edit.ask")
def ask(act: Act, part: EditedPart) -> View:
    state = loading.of_the_saga(act)
    assert state.saga
    return Form(Offer.of(_TITLES[part], edit(part)), _boxes(act, state, state.saga, part))


def _boxes(act: Act, state: SagaState, saga: Saga, part: EditedPart) -> Sequence[Box]:
    match part:
        case EditedPart.LEVELS:
            return [
                TextBox(f"{each.capitalize()}, 0 to {TOP}", "", str(getattr(saga, each)), 2)
                for each in _TRACKS
            ]
        case EditedPart.DOOM:
            dooms = {key: each.title for key, each in content.dooms().items()}
            year = TextBox("It arrives at the end of", "", str(saga.last_year), 6)
            return [PickList("Doom", dooms, saga.doom), year]
        case EditedPart.PERSON:
            people = {e.office.value: f"{e.name}\nThe {e.office}, {e.temper}" for e in saga.people}
            texts = (TextBox(e, limit=NAME_LIMIT, required=False) for e in ("New name", "Temper"))
            return [PickList("Who", people), *texts]
        case EditedPart.NEIGHBOUR:
            near = {str(e.id): f"{e.name}\nAt {number(e.standing)}" for e in saga.neighbours}
            taken = {state.community.name, *(each.name for each in saga.neighbours)}
            others = [each for each in communities.living_names(act) if each not in taken]
            boxes = [PickList("Which", near), PickList("Standing", _STANDINGS, required=False)]
            return [
                *boxes,
                *[PickList.of_names("In its place", others, required=False)][: len(others)],
            ]
        case EditedPart.CUSTOMS:
            new = TextBox(
                "A new custom", "keeps faith with the elves", "", NAME_LIMIT, required=False
            )
            had = {names.key(e.name): e.name for e in state.heritage.customs[-MAX_OPTIONS:]}
            return [new, *[PickList("End", had, several=True, required=False)][: len(had)]]
        case EditedPart.ENDING:
            return [PickList("It ends in", {each.value: each.capitalize() for each in Fate})]


@gm_action("saga.edit")
def edit(act: Act, part: EditedPart, *texts: str) -> None:
    before = loading.of_the_saga(act)
    assert before.saga
    first, second, third, fourth = (*map(names.tidy, texts), "", "", "", "")[:4]
    table_channel.go(act)
    match part:
        case EditedPart.LEVELS:
            after, news = _levels(before, before.saga, (first, second, third, fourth))
        case EditedPart.DOOM:
            after, news = _doom(act, before, before.saga, first, second)
        case EditedPart.PERSON:
            after, news = _person(before, before.saga, first, second, third)
        case EditedPart.NEIGHBOUR:
            after, news = _neighbour(act, before, first, second, third)
        case EditedPart.CUSTOMS:
            after, news = _customs(before, first, second.split(","))
        case EditedPart.ENDING:
            if matter := act.find(OpenDilemma, before.community.id):
                settling.take_down(act, matter, "The saga has ended.")
                act.delete(matter)
            doom.end(act, names.pick(first, {each.value: each for each in Fate}, "ending"))
            return
    if after == before:
        raise Refusal("That would change nothing.")
    loading.save(act, before, after)
    act.start_card(before.community.name)
    act.say(news)


def _levels(state: SagaState, saga: Saga, typed: Sequence[str]) -> tuple[SagaState, str]:
    new = {key: whole_number(text, 0, TOP) for key, text in zip(_TRACKS, typed, strict=True)}
    changed = ((k, getattr(saga, k), v) for k, v in new.items() if v != getattr(saga, k))
    return state.with_saga(**new), " ".join(f"{k.capitalize()} {a} → {b}." for k, a, b in changed)


def _doom(act: Act, state: SagaState, saga: Saga, which: str, year: str) -> tuple[SagaState, str]:
    if ending.has_come(saga, act.date) or act.single(Ring).doom_quest:
        raise Refusal("The doom has come, and can no longer be changed. You can end the saga.")
    found = names.pick(which, content.dooms(), "doom")
    first = saga.last_year - saga.length + 1
    last = whole_number(year, max(first, act.date.next_season().year), first + TOP - 1)
    after = state.with_saga(doom=found.id, last_year=last, length=last - first + 1)
    return after, f"The doom is {found.title}, and arrives in Sacred Time {last}."


def _person(
    state: SagaState, saga: Saga, office: str, name: str, temper: str
) -> tuple[SagaState, str]:
    old = names.pick(office, {each.office.value: each for each in saga.people}, "office")
    new = old.but(name=name or old.name, temper=temper or old.temper)
    people = tuple(new if each is old else each for each in saga.people)
    return state.with_saga(people=people), f"The {new.office} is {new.name}, who is {new.temper}."


def _neighbour(
    act: Act, state: SagaState, which: str, standing: str, other: str
) -> tuple[SagaState, str]:
    if not (old := next((each for each in state.neighbours if str(each.id) == which), None)):
        raise Refusal("Pick one of the clan's neighbours.")
    new = old.but(standing=int(standing)) if standing in _STANDINGS else old
    if other:
        found = communities.pick(act, other)
        if found.id == state.community.id or state.neighbour(found.id):
            raise Refusal(f"{found.name} is in the saga already. Pick another.")
        new = ClanNeighbour(id=found.id, name=found.name, standing=new.standing)
    neighbours = tuple(new if each is old else each for each in state.neighbours)
    news = f"{new.name} is a neighbour, at a standing of {number(new.standing)}."
    return state.with_saga(neighbours=neighbours), news


def _customs(state: SagaState, new: str, ended: Sequence[str]) -> tuple[SagaState, str]:
    gone = [
        each for each in state.heritage.customs if names.key(each.name) in map(str.strip, ended)
    ]
    heritage = state.heritage.but(customs=tuple(e for e in state.heritage.customs if e not in gone))
    heritage = heritage.with_customs((new,) if new else (), state.date, "a ruling")
    news = [
        *(f"A custom ends: {each.name}." for each in gone),
        *[f"A new custom: {new}."] * bool(new),
    ]
    return state.but(heritage=heritage), " ".join(news)
