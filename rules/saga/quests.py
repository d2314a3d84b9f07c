"""What a quest brings home: its ending, customs, readiness, Reputation and worshippers."""

from collections.abc import Iterable

from rules.dice import Dice
from rules.names import fold
from rules.saga import drawing, effects, ending
from rules.saga.dilemma import Result
from rules.saga.effects import Changed
from rules.saga.state import Cast, SagaState, Walked

READINESS_A_YEAR = 2
REPUTATION = 5
WORSHIPPERS = 35
"""What each hero of a quest that helps the clan wins, with 2D6 more."""


def come_home(
    state: SagaState,
    walked: Walked,
    party: Iterable[int],
    dice: Dice,
    *,
    helped: bool,
    facts: tuple[str, ...] = (),
) -> Changed:
    """Bring a quest home. It `helped` if it had a mending end, or gave the community a gift."""
    key, cause = fold(walked.myth), drawing.quest_as_cause(walked.myth)
    others = (each for each in state.heritage.walked if fold(each.myth) != key)
    state = state.but(heritage=state.heritage.but(walked=(*others, walked)))
    state, told = effects.apply(state, Cast(), Result().but(sets=facts), cause, dice)
    if not (helped and (saga := state.saga)):
        return Changed(state, told)
    gains = [
        (Cast(hero=each), Result(reputation=REPUTATION, worshippers=WORSHIPPERS + dice.total(2, 6)))
        for each in party
    ]
    this_year = sum(year == state.date.year for year in saga.readied.values())
    is_in_time = not ending.has_come(saga, state.date)
    if is_in_time and key not in saga.readied and this_year < READINESS_A_YEAR:
        state = state.with_saga(readied=saga.readied | {key: state.date.year})
        gains.append((Cast(), Result(readiness=1)))
    for cast, gain in gains:
        state, changes = effects.apply(state, cast, gain, cause, dice)
        told += changes
    return Changed(state, told)
