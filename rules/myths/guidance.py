"""What a station tells the bot to do in a GM's place, in a guided quest."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from rules.heroquest.techniques import Technique
from rules.model import Name, Text
from rules.myths.conditions import Facts
from rules.myths.value_types import (
    UNREAD,
    Misfit,
    Number,
    OneOrMore,
    Prose,
    Undashed,
    Written,
    word_of,
)
from rules.words import listed

_NEEDS_A_TARGET = (Technique.CHANGE, Technique.MUTATION, Technique.REDUCE, Technique.TAP)


class CueEffect(StrEnum):
    """What a Change or a Mutation does to a station's challenge."""

    STOPS_GROWING = "stops growing"
    CAN_BE_HURT = "can be hurt"
    WINS = "wins"


class Cue(Written):
    """A use of a technique that would serve here, to be offered as a button."""

    noun: ClassVar[str] = "a technique"
    synonyms: ClassVar[dict[str, str]] = {"technique": "use", "rune": "term"}

    use: Annotated[Technique, word_of(Technique)]
    target: Name | None = None
    term: Name | None = None
    """What Change adds or Mutation takes away, or the Rune that Reduce or Tap takes."""
    about: Text = ""
    """What Clarification may settle."""
    then: Annotated[CueEffect, word_of(CueEffect)] | None = None

    def misfits(self) -> Iterator[Misfit]:
        if self.use == UNREAD:
            return
        if self.use not in (*_NEEDS_A_TARGET, Technique.CLARIFICATION):
            yield Misfit(f"choose Clarification, {listed(_NEEDS_A_TARGET, 'or')}.", "use")
        if self.use in _NEEDS_A_TARGET and not (self.target and self.term):
            yield Misfit(f"{self.use} needs a “target” and a “term”.", "use")
        if self.then and self.use not in (Technique.CHANGE, Technique.MUTATION):
            yield Misfit("only a Change or a Mutation has a “then”.", "then")


class SpellEffect(Written):
    """What a spell without numbers does at a station."""

    noun: ClassVar[str] = "a spell"
    quoting: ClassVar[tuple[str, ...]] = ("text",)

    text: Prose = ""
    sets: Facts = ()


class Guidance(Written):
    """A station's notes, as far as they can be played without judgement."""

    noun: ClassVar[str] = "a station's guided part"
    synonyms: ClassVar[dict[str, str]] = {"technique": "techniques", "spell": "spells"}
    quoting: ClassVar[tuple[str, ...]] = ("text", "won", "lost", "question")

    text: Prose = ""
    """The text that is read out after the station's own."""
    won: Prose = ""
    lost: Prose = ""
    """The texts that are read out once the challenge is won, or lost."""
    question: Text = ""
    """The question that each player answers, with one of the station's outcomes."""
    rounds: Annotated[Number, Field(ge=1, le=20)] = 3
    """How long the party must bear an opponent that can't be hurt."""
    leg_ends: bool = False
    techniques: Annotated[tuple[Cue, ...], Field(max_length=4), OneOrMore] = ()
    spells: Annotated[dict[Name, SpellEffect], Field(max_length=6), Undashed] = Field(
        default_factory=dict
    )
