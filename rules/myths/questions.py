"""What a station asks a hero, and the answers that it has ready."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from rules.model import Name
from rules.myths.conditions import Facts
from rules.myths.value_types import Misfit, OneOrMore, Prose, Refers, Sentence, Written

MAX_ANSWERS = 3


class ReadyAnswer(Written):
    """An answer that a player can give with one click."""

    noun: ClassVar[str] = "an answer"
    quoting: ClassVar[tuple[str, ...]] = ("text",)

    say: Name
    sets: Facts = ()
    text: Prose = ""


class StationQuestion(Written):
    """A question for one hero. Later text quotes the answer by the question's name."""

    noun: ClassVar[str] = "a question"
    synonyms: ClassVar[dict[str, str]] = {"role": "of", "question": "ask", "answer": "answers"}
    refers: ClassVar[dict[str, Refers]] = {"of": Refers.ROLE}
    quoting: ClassVar[tuple[str, ...]] = ("ask",)

    name: Name
    ask: Annotated[Sentence, Field(min_length=1)]
    of: Name | None = None
    answers: Annotated[tuple[ReadyAnswer, ...], Field(max_length=MAX_ANSWERS), OneOrMore] = ()

    def misfits(self) -> Iterator[Misfit]:
        if len(self.answers) < 2:
            yield Misfit("give two or three “answers”, so that nobody has to type.", "answers")
        if set(self.name) & set("{}"):
            yield Misfit("write the name without its curly brackets.", "name")
