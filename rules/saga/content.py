"""What ships with the saga: dilemmas, dooms, vows, epilogues, and the names of people and clans."""

from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Annotated, ClassVar

from pydantic import Field

from rules.errors import Refusal
from rules.model import Name
from rules.myths import reader
from rules.myths.conditions import Condition
from rules.myths.value_types import Separated
from rules.saga.dilemma import Dilemma, Id, Line, Officer, Passage, SagaPart

DOOM_SCENES = 4
_Names = Annotated[tuple[Name, ...], Separated]


class Fate(StrEnum):
    """The four ways in which a saga can end, from best to worst."""

    TRIUMPH = "triumph"
    SURVIVAL = "survival"
    EXILE = "exile"
    RUIN = "ruin"


class Doom(SagaPart):
    """What is foretold in the first year, with its scenes in order, its myth and its endings."""

    noun: ClassVar[str] = "a doom"

    id: Id
    title: Name
    foretold: Passage
    scenes: Annotated[
        tuple[Id, ...], Field(min_length=DOOM_SCENES, max_length=DOOM_SCENES), Separated
    ]
    myth: Name
    arrives: Passage
    triumph: Passage
    survival: Passage
    exile: Passage
    ruin: Passage


class Vow(SagaPart):
    """What a hero swears to bring about. Its neighbour is the clan's old rival."""

    noun: ClassVar[str] = "a vow"

    id: Id
    title: Line
    when: Condition
    kept: Passage
    broken: Passage


class Afterword(SagaPart):
    """A line of an ending or an epilogue. Of those `about` one thing, the first to hold is told."""

    noun: ClassVar[str] = "an afterword"

    about: Name
    when: Condition = ()
    text: Passage


class Content(SagaPart):
    """A shipped file, or all of them together."""

    noun: ClassVar[str] = "the file"

    dilemmas: tuple[Dilemma, ...] = ()
    dooms: tuple[Doom, ...] = ()
    vows: tuple[Vow, ...] = ()
    legacies: tuple[Afterword, ...] = ()
    """What the ending adds about the clan."""
    epilogues: tuple[Afterword, ...] = ()
    clans: _Names = ()
    women: _Names = ()
    men: _Names = ()
    tempers: _Names = ()
    titles: dict[Officer, Name] = Field(default_factory=dict)
    """What each office's holder is called outside a saga, where nobody has a name."""


@cache
def shipped() -> Content:
    """Load the shipped files as one, in the order of their names."""
    whole = Content()
    for file in sorted((files(__package__) / "shipped").iterdir(), key=lambda each: each.name):
        try:
            part = reader.read_as(Content, file.read_text("utf-8"))
        except Refusal as refusal:
            raise Refusal(f"In {file.name}:\n{refusal}") from refusal
        whole = whole.but(
            **{
                key: getattr(whole, key) + value if isinstance(value, tuple) else value
                for key, value in part
                if value
            }
        )
    return whole


@cache
def dilemmas() -> dict[str, Dilemma]:
    return {each.id: each for each in shipped().dilemmas}


@cache
def dooms() -> dict[str, Doom]:
    return {each.id: each for each in shipped().dooms}


@cache
def vows() -> dict[str, Vow]:
    return {each.id: each for each in shipped().vows}
