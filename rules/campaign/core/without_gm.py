"""The bot's words in a campaign with no GM, which never send a player to one."""

import re
import tomllib
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files

from rules.events import Event, Topic
from rules.model import Frozen

NAMES_THE_GM = re.compile(r"(?<!\b[Nn]o )\bGMs?\b(?!, and this campaign has none)")
_TAKES_A_GM = "That takes a GM, and this campaign has none."
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) (?=[A-Z/“])")


class GmJob(Frozen):
    """Some steps that only a GM may take, by patterns of their names, and what is done instead."""

    steps: tuple[str, ...]
    instead: str


class NoGmWording(Frozen):
    """What `without_gm.toml` holds."""

    phrases: dict[str, str]
    jobs: tuple[GmJob, ...]


@cache
def wording() -> NoGmWording:
    text = (files(__package__) / "without_gm.toml").read_text("utf-8")
    return NoGmWording.model_validate(tomllib.loads(text))


@cache
def _any_phrase() -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(wording().phrases, key=len, reverse=True))))


def reworded(text: str) -> str:
    """Replace each phrase of the bot's that points to a GM."""
    return _any_phrase().sub(lambda found: wording().phrases[found[0]], text)


def advice(text: str) -> str:
    """Reword a refusal or a hint. After its cause, a sentence that still names the GM is cut."""
    cause, *rest = _BETWEEN_SENTENCES.split(reworded(text))
    return " ".join([cause, *(each for each in rest if not NAMES_THE_GM.search(each))])


def told(event: Event) -> Event:
    """Reword an event, unless a person wrote it."""
    if event.is_typed or event.topic is Topic.TALE:
        return event
    return event.but(text=reworded(event.text), detail=reworded(event.detail))


def job_of(step: str) -> GmJob | None:
    return next((j for j in wording().jobs if any(fnmatchcase(step, s) for s in j.steps)), None)


def refusal_of(step: str) -> str:
    """Refuse a step of the GM's, and say what is done in its place."""
    job = job_of(step)
    return f"{_TAKES_A_GM} {job.instead if job else '/play shows what you can do.'}"
