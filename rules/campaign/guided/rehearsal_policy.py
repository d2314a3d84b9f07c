"""How a rehearsal's players make the story's choices: approaches, answers and ways."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from rules.campaign.challenges.approaches import Approaches, OpenApproach
from rules.campaign.challenges.contests import NextAttempt
from rules.campaign.core import Act, Choice, Question
from rules.campaign.myths.station_script import StationScript
from rules.campaign.quest import party
from rules.names import fold

T = TypeVar("T")


class Policy(NamedTuple):
    """A rule for choosing. Whatever it leaves open is picked by chance."""

    best_chance: bool = False
    """Whether the players take the approach with the best chance."""
    prefer: tuple[str, ...] = ()
    """The words of approaches, answers and ways to take wherever they are open, earliest first."""

    def pick(self, by_words: dict[str, T], rng: Random) -> T:
        """Pick an answer or a way."""
        return self._preferred(by_words) or rng.choice(list(by_words.values()))

    def approach(self, options: Sequence[OpenApproach], rng: Random) -> OpenApproach:
        """Pick an approach, for the hero who is likeliest to make it."""
        best = {each.approach.do: each for each in sorted(options, key=lambda each: each.chance)}
        if self.best_chance:
            return self._preferred(best) or max(best.values(), key=lambda each: each.chance)
        return self.pick(best, rng)

    def _preferred(self, by_words: dict[str, T]) -> T | None:
        folded = {fold(words): each for words, each in by_words.items()}
        return next((folded[each] for each in map(fold, self.prefer) if each in folded), None)


def options_behind(
    act: Act, quest_id: int, question: Question, choices: Sequence[Choice]
) -> list[OpenApproach]:
    """List the approaches that a prompt's choices stand for, if any do."""
    step = question.load(act).track.step if isinstance(question, NextAttempt) else None
    offered = Approaches(act, quest_id, StationScript(act, quest_id), step)
    who = {each.key: each.who for each in choices}
    options = offered.options(party.able(act, quest_id))
    return [each for each in options if each.hero.owner in who.get(each.shared_key, ())]
