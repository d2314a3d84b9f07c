"""The one path that every request takes: check, apply, journal, commit, and only then answer."""

import asyncio
import importlib
import pkgutil
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random
from sqlite3 import Connection
from typing import Any, Generic, TypeVar, cast

from pydantic import ValidationError

import rules.campaign
from rules.campaign.core import prompts
from rules.campaign.core.act import Act, Caller
from rules.campaign.core.episodes import Episode
from rules.campaign.core.requests import Access, Request
from rules.campaign.core.views import EpisodeView, Notice, View
from rules.dice import Dice
from rules.errors import NotFound, Refusal, explain
from rules.events import Event
from rules.store import posts
from rules.store.database import Database, read_apart
from rules.store.journal import Account, Entry
from rules.store.posts import Post
from rules.store.records import Change

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


@dataclass(frozen=True)
class Outcome(Generic[R_co]):
    """What a committed request has to show."""

    result: R_co
    replies: list[View]
    """To send, in order."""
    edits: list[EpisodeView]
    """Cards that have changed, and are posted somewhere already."""
    campaign: int | None


@dataclass(frozen=True)
class Job:
    """The first argument of a `@job`."""

    campaigns: "Campaigns"
    caller: Caller

    async def perform(self, request: Request[R]) -> Outcome[R]:
        return await self.campaigns.perform(self.caller, request)


class Campaigns:
    """Every campaign in one database file. `workers` does slow work; by default, threads do."""

    def __init__(self, path: Path, rng: Random, workers: Executor | None = None) -> None:
        load_games()
        self.database = Database(path)
        self._rng = rng
        self._workers = workers

    async def perform(self, caller: Caller, request: Request[R]) -> Outcome[R]:
        access = request.step.access
        if access is Access.JOB:
            running = request.step.function(Job(self, caller), *request.args, **request.kwargs)
            return cast(Outcome[R], await running)
        if access is Access.WRITE:
            return await self.database.write(partial(_perform, caller, request, self._rng))
        work = partial(_perform, caller, request, None)
        if access is Access.READ:
            return await self.database.read(work)
        return await self.compute(read_apart, self.database.path, work)

    async def compute(self, function: Callable[..., R], *args: Any) -> R:
        """Do slow work, such as reading a file or drawing a chart, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._workers, function, *args)

    async def remember(self, campaign: int, episode: int, post: Post) -> None:
        await self.database.write(lambda db: posts.remember(db, campaign, episode, post))


@cache
def load_games() -> None:
    """Import the whole layer, so that every step, record and hook is known."""
    for module in pkgutil.walk_packages(rules.campaign.__path__, "rules.campaign."):
        importlib.import_module(module.name)


class _NoDice(Random):
    def randint(self, a: int, b: int) -> int:
        raise RuntimeError("a query may not roll the game's dice")


_NO_DICE = _NoDice()


def _perform(caller: Caller, request: Request[R], rng: Random | None, db: Connection) -> Outcome[R]:
    load_games()
    act = Act(db, caller, Dice(rng or _NO_DICE))
    if caller.expects and not (act.in_campaign and act.campaign.id == caller.expects):
        raise NotFound("That button belongs to a campaign that is no longer played here.")
    try:
        result = request.run(act)
    except ValidationError as error:
        raise Refusal(explain(error)) from error
    if rng and act.in_campaign:
        _store(act)
    return _outcome(act, result)


def _store(act: Act) -> None:
    for draft in act.drafts.values():
        if draft.stored:
            act.save(draft.episode)
    changes = act.changes()
    if not (changes or act.events or act.dice.rolled):
        return
    account = Account(
        at=int(time.time()),
        day=act.date.day,
        heading=act.heading or _heading(act),
        events=tuple(act.events),
        dice=tuple(act.dice.rolled),
    )
    journal, caller = act.journal, act.caller
    entry = Entry(journal.next_number(), caller.user, caller.channel, act.quest, act.state, account)
    journal.append(entry, changes, act.only_read() if changes else ())


def _heading(act: Act) -> Event:
    own_first = sorted(act.drafts.values(), key=lambda d: not (d.posted_anew or d.in_place))
    headings = [*(draft.episode.heading for draft in own_first), *act.events]
    assert headings, "an action that changes something must tell of it"
    return headings[0]


def _outcome(act: Act, result: R) -> Outcome[R]:
    replies: list[View] = [result] if isinstance(result, View) else []
    edits, changes = [], act.changes()
    for draft in act.drafts.values():
        if not act.may_see(draft.episode.heading):
            continue
        view = prompts.show(act, draft.episode, stored=draft.stored, forgiving=True)
        if draft.in_place or draft.posted_anew:
            replies.append(replace(view, in_place=draft.in_place))
        elif not (view.posts or view.private):
            replies.append(view)
        if view.posts and changes:
            # Posts are public, and an undone Reveal has made this card secret again.
            edits.append(EpisodeView("Undone", posts=view.posts) if view.private else view)
    edits += _withdrawn(act, changes)
    replies.sort(key=lambda view: not view.in_place)
    if act.hides_options and replies and not (replies[0].private or act.caller.expects):
        replies.insert(0, Notice("Noted", ["The players won't see what you typed."], private=True))
    if not replies:
        replies.append(Notice("Done", private=True))
    return Outcome(result, replies, edits, act.campaign.id if act.in_campaign else None)


def _withdrawn(act: Act, changes: list[Change]) -> list[EpisodeView]:
    """The posted cards that an undo has taken away."""
    gone = [c for c in changes if c.kind == Episode.stored_as and c.after is None]
    found = (posts.find(act.connection, act.campaign.id, change.id) for change in gone)
    return [EpisodeView("Undone", posts=copies) for copies in found if copies]
