"""The bot's answers to prompts: consent in a GM's place, and its companions' own choices."""

from collections.abc import Sequence
from functools import partial

from rules import names, tags
from rules.campaign.challenges.combat_rounds import Round
from rules.campaign.core import Act, Choice, Emphasis, TextBox, asking, prompts
from rules.campaign.core.cards import Prompt
from rules.campaign.guided import companions
from rules.campaign.myths import current_station, library
from rules.campaign.techniques.proposals import ProposalApproval
from rules.campaign.techniques.ranging import Ranging
from rules.model import COMPANIONS


def answer_one(act: Act, waiting: Sequence[Prompt], *, as_gm: bool) -> bool:
    """Answer the first of some prompts that is the bot's to answer. Return False if none is."""
    if waiting:
        act.store_cards()
    for prompt in waiting:
        asked = asking.forgivingly(act, prompt)
        if as_gm and asked.awaits_gm:
            return _take(act, prompt, None, _consent(act, prompt, asked.choices))
        own = [each for each in asked.users if each in COMPANIONS]
        if own and isinstance(prompt.question, Round) and _help(act, prompt):
            return True
        for user in own:
            theirs = [each for each in asked.choices if user in each.who]
            if choice := companions.sensible(act, prompt.question, theirs):
                return _take(act, prompt, user, choice)
        if own and own == asked.users:
            return _take(act, prompt, None, None)
    return any(_help(act, prompt) for prompt in waiting)


def _help(act: Act, prompt: Prompt) -> bool:
    turn = prompt.question
    if not (isinstance(turn, Round) and (attempt := companions.helper(act, turn))):
        return False
    act.resume(prompt.card)
    return act.try_as(None, partial(turn.assist, act, attempt))


def _consent(act: Act, prompt: Prompt, choices: Sequence[Choice]) -> Choice | None:
    """Pick the GM's usual choice, unless there is none or it needs words of their own."""
    match prompt.question:
        case ProposalApproval(proposal=Ranging(myth=myth)) if prompt.quest:
            station, found = current_station.station(act, prompt.quest), library.find(act, myth)
            hint = names.fold(station.hint or "") if station else ""
            if not (found and found.myth.is_all_d100 and hint == names.fold(myth)):
                return None
    usual = (each for each in choices if each.emphasis is Emphasis.MAIN or each is asking.DROP)
    return next((each for each in usual if all(_defaults(each))), None)


def _defaults(choice: Choice) -> list[str]:
    return [box.default if isinstance(box, TextBox) else "" for box in choice.boxes]


def _take(act: Act, prompt: Prompt, user: int | None, choice: Choice | None) -> bool:
    """Take a choice or, failing that, let the prompt lapse. Dice have fallen, so never refuse."""
    texts = _defaults(choice) if choice else ()
    if not (choice and act.try_as(user, partial(prompts.take, act, prompt, choice, *texts))):
        act.lapse(tags.card(prompt.card), lambda each: each.id == prompt.id)
    return True
