"""Forms: the boxes that a person fills in, and the buttons that open a command as one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Self

from rules import names
from rules.campaign.core.requests import Offer, Request
from rules.campaign.core.views import View

MAX_OPTIONS = 25
"""The most entries that one list or menu can hold."""
MAX_TEXT = 4_000
"""The most characters that one box can hold."""
NOTHING_MORE = ""
COMMAND_FORM = "do"
"""What a button names in the place of a step to open a command's form, which the bot builds."""


@dataclass(frozen=True)
class Box:
    """One input of a form. `about` stands under its label."""

    label: str
    _: KW_ONLY
    about: str = ""
    required: bool = True
    name: str = ""


@dataclass(frozen=True)
class TextBox(Box):
    """A box to type in."""

    hint: str = ""
    default: str = ""
    limit: int = 100


@dataclass(frozen=True)
class PickList(Box):
    """A list to pick from, whose picks come joined by commas.

    `options` gives each value its label. A second line of that is shown under it.
    """

    options: Mapping[str, str]
    default: str = ""
    several: bool = False
    ticks: bool = False
    """Whether it is a short list that is shown whole, as checkboxes."""

    @classmethod
    def of_names(
        cls, label: str, known: Iterable[str], default: str = "", *, required: bool = True
    ) -> Self:
        """List some names, each as its own value. If a form can't list them, one is typed."""
        return cls(label, {name: name for name in known}, default, required=required)


class Outside(Enum):
    """Something that only Discord can list."""

    MEMBER = auto()
    ROLE = auto()
    CHANNEL = auto()
    FILE = auto()


@dataclass(frozen=True)
class OutsidePick(Box):
    """A box in which to pick a member, a role, a channel or a file."""

    kind: Outside


@dataclass(frozen=True)
class Form(View):
    """Up to five boxes, whose texts join the arguments of `submit`. Its label is the title."""

    submit: Offer
    boxes: Sequence[Box]


def command_form(command: str, /, *ask: str, **given: str | int) -> Request[View]:
    """Open a command as a form, with some of its options `given`.

    It asks for what the command needs, and for the usual ones of its other options, unless `ask`
    names those. With `NOTHING_MORE`, it asks for no others.
    """
    picks = (f"{name}={names.key(v) if isinstance(v, str) else v}" for name, v in given.items())
    return Request(COMMAND_FORM, (command, *picks, *([f"{' '.join(ask)}?"] if ask else [])), {})


def file_form(title: str, command: str, option: str) -> Request[View]:
    """Open a form that asks for one file, and gives it to a command as one of its options."""
    return Request(COMMAND_FORM, (command, f"{option}!{title}"), {})
