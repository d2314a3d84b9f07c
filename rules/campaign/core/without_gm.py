"""What a campaign with no GM does in the place of each step that only a GM may take."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files

from rules.model import Frozen

_TAKES_A_GM = "That takes a GM, and this campaign has none."


class GmJob(Frozen):
    """Some steps that only a GM may take, by patterns of their names, and what is done instead."""

    steps: tuple[str, ...]
    instead: str


@cache
def jobs() -> list[GmJob]:
    text = (files(__package__) / "without_gm.toml").read_text("utf-8")
    return [GmJob.model_validate(each) for each in tomllib.loads(text)["jobs"]]


def job_of(step: str) -> GmJob | None:
    return next((j for j in jobs() if any(fnmatchcase(step, s) for s in j.steps)), None)


def refusal_of(step: str) -> str:
    """Refuse a step of the GM's, and say what is done in its place."""
    job = job_of(step)
    return f"{_TAKES_A_GM} {job.instead if job else '/play shows what you can do.'}"
