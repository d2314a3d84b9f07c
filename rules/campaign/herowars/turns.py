"""Taking turns in an extended contest, up to its end."""

from collections.abc import Iterator
from typing import ClassVar

from rules import tags
from rules.campaign.core import Act, Choice, Emphasis, PickList, Question, TextBox, action
from rules.campaign.core.cards import Prompt
from rules.campaign.herowars import attempts, current_contest, exchanges
from rules.campaign.herowars.exchanges import Attack
from rules.campaign.quest import scenes
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest.quest import Game
from rules.herowars.extended import Contest, Contestant, Side
from rules.sheets.sheet import MAX_VALUE
from rules.words import listed, whole_number

_PASS = "Pass…"


class ContestantTurn(Question, stored_as="herowars.turn"):
    """One contestant's action. Each has their own, so that nobody's click spoils another's."""

    is_a_deed: ClassVar[bool] = True
    contest: int
    contestant: int

    def text(self, act: Act) -> str:
        return f"{act.get(Contest, self.contest)[self.contestant].name} to act."

    def choices(self, act: Act) -> Iterator[Choice]:
        contest = act.get(Contest, self.contest)
        actor = contest[self.contestant]
        foe, who = contest.usual_foe(actor), [attempts.player_of(act, actor.character)]
        name = actor.name
        boxes = [
            TextBox("Action points to bid", default=str(actor.usual_bid), limit=5),
            PickList.of_names("Against", (e.name for e in contest.standing(foe.side)), foe.name),
            TextBox("Another ability, for this action", "Sword, or 5w", required=False),
        ]
        quick = f"{name}: {actor.usual_bid} AP against {foe.name}"
        yield Choice(str(foe.id), quick, who, Emphasis.MAIN, cautious=True)
        yield Choice("bid", f"{name}: other bid…", who, boxes=boxes, harmless=True)
        yield Choice("pass", f"{name} passes", who, menu=_PASS, harmless=True)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        contest = current_contest.load(act, self.contest)
        actor = contest[self.contestant]
        if key == "pass":
            _pass(act, contest, actor)
        elif key == "bid":
            points, target, ability = (text.strip() for text in texts)
            plan = Attack(bid=whole_number(points, 1, MAX_VALUE), ability=ability or None)
            _attack(act, contest, actor, _foe(contest, actor, target), plan)
        else:
            _attack(act, contest, actor, contest[int(key)], Attack())

    def lapse(self, act: Act) -> None:
        current_contest.break_off(act, self.contest)


def at_rest(act: Act) -> Contest:
    """The channel's contest, for a command that goes on with it while no roll of it is open."""
    contest = current_contest.running(act)
    for prompt in act.all(Prompt, tags.card(contest.card)):
        if not isinstance(prompt.question, ContestantTurn):
            raise Refusal(
                f"The last action is not settled. {prompt.question.text(act)} "
                "/herowars status reposts the buttons."
            )
    act.resume(contest.card, repost=True)
    return contest


def begin_action(act: Act, contest: Contest, actor: Contestant) -> None:
    """Refuse whoever may not act."""
    contest.check_ready(actor)
    attempts.check_present(act, actor.character)


def go_on(act: Act, contest_id: int) -> None:
    """Wait for just those who may act now, who are nobody while a roll is open."""
    contest = current_contest.load(act, contest_id)
    waiting = act.all(Prompt, tags.card(contest.card))
    turns = {p.question.contestant: p for p in waiting if isinstance(p.question, ContestantTurn)}
    due = []
    if len(turns) == len(waiting) and not contest.over:
        contest = current_contest.store(act, contest.moved_on())
        due = [each.id for each in contest.ready]
        if contest.decided:
            _declare(act, contest)
        elif any(event.topic is Topic.ROLL for event in act.card.story):
            act.end_round()
    for contestant in turns.keys() - due:
        act.delete(turns[contestant])
    for contestant in due:
        if contestant not in turns:
            act.ask(ContestantTurn(contest=contest.id, contestant=contestant))


def _declare(act: Act, contest: Contest) -> None:
    act.update(contest, over=True)
    if contest.winner is None:
        act.say(f"Both sides fall, and nobody wins: {contest.goal}.", Topic.NEWS)
    else:
        victors = listed(each.name for each in contest.side(contest.winner))
        tone = Tone.TRIUMPH if contest.winner is Side.HEROES else Tone.DISASTER
        act.say(f"Victory for {victors}: {contest.goal}.", Topic.NEWS, tone=tone)
    scenes.offer_result(act, Game.HERO_WARS)


@action("herowars.turns.bid")
def bid(act: Act, plan: Attack, target: str | None = None, who: str | None = None) -> None:
    contest = at_rest(act)
    actor = current_contest.controlled(act, contest, who)
    contest.check_ready(actor)
    _attack(act, contest, actor, _foe(contest, actor, target), plan)
    if actor.hidden:
        act.answer_privately(current_contest.gm_view(act, contest.id))


def _foe(contest: Contest, actor: Contestant, typed: str | None) -> Contestant:
    if not typed:
        return contest.usual_foe(actor)
    foe = current_contest.named(typed, contest.side(actor.side.other), "opponent")
    if foe.defeat:
        raise Refusal(f"{foe.name} is {foe.defeat} already. Choose one who still stands.")
    return foe


def _attack(act: Act, contest: Contest, actor: Contestant, foe: Contestant, plan: Attack) -> None:
    begin_action(act, contest, actor)
    exchanges.attack(act, contest.id, actor.id, foe.id, plan)
    go_on(act, contest.id)


def _pass(act: Act, contest: Contest, actor: Contestant) -> None:
    current_contest.store(act, contest.after_action(actor.id))
    act.say(f"{actor.name} passes.")
    go_on(act, contest.id)
