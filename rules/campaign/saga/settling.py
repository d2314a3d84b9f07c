"""What came of an answer: playing its result, and telling it."""

from rules import tags
from rules.campaign.core import Act
from rules.campaign.core.cards import Prompt
from rules.campaign.saga import dilemma_cards, loading, under_way
from rules.campaign.saga.records import SAGA_WAITS, Ballot, OpenDilemma, Ring
from rules.events import Event, Topic
from rules.saga import answering, casting
from rules.saga.state import Posed, SagaState


def answer_in_words(state: SagaState, posed: Posed, at: int) -> str:
    answer = posed.dilemma.answers[at]
    return casting.filled(state, casting.for_answer(state, posed, answer) or posed.cast, answer.do)


def note_the_question(act: Act, state: SagaState, posed: Posed) -> None:
    """Give the chronicle a dilemma's own words, now that they can no longer be changed."""
    with act.aside(off_the_card=True):
        act.say(posed.dilemma.title, Topic.SCENE)
        act.say(" ".join(dilemma_cards.story(state, posed)), Topic.NEWS)


def play(act: Act, matter: OpenDilemma, at: int, *, won: bool = True) -> list[Event]:
    """Play an answer, and give what happened: the result's own words first, if it has any."""
    before, doer = loading.of(act, matter.id), next(iter(matter.heroes), 0)
    doer = doer if before.hero(doer) else 0
    after, events = answering.settle(before, matter.posed, at, act.dice, won=won, doer=doer)
    loading.save(act, before, after)
    act.delete(matter)
    return events


def tell(act: Act, matter: OpenDilemma, at: int, *, won: bool = True) -> None:
    """Play an answer on the current card."""
    events = play(act, matter, at, won=won)
    under_way.break_off(act, matter, won=won)
    words = bool(matter.posed.dilemma.answers[at].result(won=won).text)
    act.tell(events[:words])
    loading.tell_changes(act, events[words:])
    if (saga := loading.running(act)) and saga.clan == matter.id:
        act.update(act.single(Ring), last_card=act.card.id)


def take_down(act: Act, matter: OpenDilemma, why: str) -> None:
    """Stop asking on a dilemma's card, and say there why."""
    if matter.card is None:
        return
    with act.aside():
        draft = act.resume(matter.card)
        if act.card.panel:
            for ballot in act.all(Ballot):
                act.delete(ballot)
        for prompt in act.all(Prompt, tags.card(matter.card)):
            act.delete(prompt)
        act.edit(panel=None, offers=(), story=(*act.card.story, Event(text=""), Event(text=why)))
        draft.has_news = False


def stop_waiting(act: Act) -> None:
    """Withdraw whatever the saga is asking."""
    for prompt in act.all(Prompt, SAGA_WAITS):
        act.delete(prompt)
