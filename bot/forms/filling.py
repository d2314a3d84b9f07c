"""Carries a half-filled command from one click to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from bot.forms.memory import Memory
from rules.campaign.core import Request, View
from rules.campaign.core.forms import COMMAND_FORM
from rules.errors import NotFound

_MOST_CHARACTERS = 55
"""The room in a button's id for a command's name and its words, with one more pick to come."""


@dataclass(frozen=True)
class Filling:
    """Holds the answers so far. On a button `to=key` is picked, `to?` to ask, `to*` to type."""

    command: str
    picked: dict[str, str] = field(default_factory=dict)
    """The key of each pick. An empty one leaves its option out."""
    entered: dict[str, Any] = field(default_factory=dict)
    """Texts, members and files, which no button can carry."""
    asked: tuple[str, ...] | None = None
    """The optional inputs that are still to be asked for. With None, it is the usual ones."""
    to_type: tuple[str, ...] = ()
    title: str = ""
    """From `to!Title`: the title of a form that needs that one input, and offers no other."""

    @classmethod
    def read(cls, command: str, words: Sequence[str], memory: Memory, user: int) -> Self:
        filling = cls(command)
        for word in words:
            name, picks, key = word.partition("=")
            if word.startswith("#"):
                filling = memory.recall(user, word[1:])
                if filling is None:
                    raise NotFound(f"That form has been put away. Start again with /{command}.")
            elif picks:
                filling = replace(filling, picked=filling.picked | {name: key})
            elif "!" in word:
                name, _, title = word.partition("!")
                filling = replace(filling, asked=(name,), title=title)
            elif word.endswith("*"):
                filling = replace(filling, to_type=(*filling.to_type, word[:-1]))
            else:
                filling = replace(filling, asked=(*(filling.asked or ()), *word[:-1].split()))
        return filling

    def has(self, name: str) -> bool:
        return name in self.picked or name in self.entered

    def words(self, memory: Memory, user: int) -> list[str]:
        words = [f"{name}={key}" for name, key in self.picked.items()]
        words += [f"{name}*" for name in self.to_type]
        if self.asked is not None:
            words.append(" ".join(name for name in self.asked if not self.has(name)) + "?")
        if self.entered or len('","'.join([self.command, *words])) > _MOST_CHARACTERS:
            return [f"#{memory.keep(user, self)}"]
        return words

    def request(self, *words: str) -> Request[View]:
        return Request(COMMAND_FORM, (self.command, *words), {})
