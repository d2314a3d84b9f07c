"""The myths that a campaign knows: the shipped ones, and its own."""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules import names, tags
from rules.campaign.core import (
    Act,
    Choice,
    Download,
    Emphasis,
    Hook,
    Offer,
    Poll,
    Question,
    Request,
    View,
    command_form,
    gm_action,
    gm_query,
    job,
    long_query,
    query,
)
from rules.campaign.core.campaigns import Job, Outcome
from rules.campaign.world import myth_shelf
from rules.errors import Refusal
from rules.files.naming import file_name
from rules.heroquest.quest import Quest, QuestKind
from rules.myths import reader
from rules.myths.myth import Myth
from rules.myths.reader import MythFile, Shelved
from rules.myths.versions import NewVersion, Renames
from rules.words import count

MAX_MYTHS = 200
_LEAST_OVERLAP = 4


find = myth_shelf.find


@Poll
def replaced(act: Act, version: NewVersion, /) -> Iterable[str]:
    """Have what is kept about a myth follow its new version, and ask what was lost."""
    return ()


@Hook
def name_freed(act: Act, name: str, /) -> None:
    """Report that no myth has a name now, so that nothing kept under it passes to another."""


@dataclass(frozen=True)
class LibraryView(View):
    """The myths that a GM can start."""

    own: Sequence[Myth]
    shipped: Sequence[Myth]


@dataclass(frozen=True)
class MythView(View):
    """A whole myth, secrets and all."""

    myth: Myth


@dataclass(frozen=True)
class CheckedView(View):
    """A file that has been read without a mistake."""

    file: MythFile


def titles(act: Act) -> list[str]:
    every = {names.fold(name): name for name in (*myth_shelf.everyday(), *act.names(Shelved))}
    return [name for _, name in sorted(every.items())]


def pick(act: Act, typed: str) -> MythFile:
    """Find the myth that a person means, by name or unique prefix. A doom's has no prefix."""
    found = find(act, typed) or find(act, names.pick(typed, {e: e for e in titles(act)}, "myth"))
    assert found
    return found


def name_and_kind(act: Act, typed: str) -> tuple[str, QuestKind]:
    """Find a myth's title and kind of quest. Any but a whole name is a new myth's."""
    found = find(act, typed)
    return (found.myth.name, found.myth.kind) if found else (typed, QuestKind.OTHER_WORLD)


def similar(act: Act, typed: str) -> list[str]:
    """List the titles that a name may mean, unless it is a whole one or a past quest's."""
    key, known = names.fold(typed), titles(act)
    if find(act, typed) or act.ids(Quest, tags.done(typed)):
        return []
    bare = {re.sub(r"(?i)^(?:the|an?)\s+", "", title): title for title in known}
    close = [*names.near(typed, known), *(bare[each] for each in names.near(typed, bare))]
    long_enough = len(key) >= _LEAST_OVERLAP
    close += (
        t for b, t in bare.items() if long_enough and (key in names.fold(t) or names.fold(b) in key)
    )
    return list(dict.fromkeys(close))[:4]


def may_start_guided(act: Act) -> bool:
    anybody = act.settings.no_gm or act.settings.players_start_quests
    return act.in_campaign and (anybody or act.is_gm)


def guidable(myth: Myth) -> Myth:
    if not myth.is_all_d100:
        raise Refusal(
            myth.name,
            if_gm="needs a GM: Godtime guides only myths that are all D100.",
            no_gm="can't be played with no GM: Godtime guides only myths that are all D100.",
        )
    return myth


@query("myths.library.myth_names")
def myth_names(act: Act) -> list[str]:
    """List the library's myths, then past quests'. A player gets those that they could start."""
    if may_start_guided(act) and not act.is_gm:
        others = {name for name, file in reader.shipped().items() if not file.myth.is_all_d100}
        return [each for each in titles(act) if each not in others]
    act.require_gm()
    return [*titles(act), *(quest.myth for quest in act.all(Quest) if act.may_open(quest.channel))]


@gm_query("myths.library.library_names")
def library_names(act: Act) -> list[str]:
    return titles(act)


@gm_query("myths.library.own_names")
def own_names(act: Act) -> list[str]:
    return list(act.names(Shelved))


@long_query("myths.library.catalogue")
def catalogue(act: Act) -> View:
    act.require_gm()
    own = [act.get(Shelved, each).file.myth for each in act.names(Shelved).values()]
    shipped = [f.myth for name, f in myth_shelf.everyday().items() if not act.named(Shelved, name)]
    writing = {"Write a myth": "myth new", "Edit one, or a draft": "myth edit"}
    offers = [Offer.of(label, command_form(command)) for label, command in writing.items()]
    return LibraryView(own, shipped, private=True, again=catalogue(), offers=offers)


@gm_query("myths.library.show")
def show(act: Act, name: str) -> View:
    myth = pick(act, name).myth
    own = act.named(Shelved, myth.name)
    return _shown(act, myth, show_own(own.id) if own else show(myth.name))


@gm_query("myths.library.show_own")
def show_own(act: Act, shelved: int) -> View:
    return _shown(act, act.get(Shelved, shelved).file.myth, show_own(shelved))


def _shown(act: Act, myth: Myth, again: Request[View]) -> View:
    edit = Offer.of("Edit", command_form("myth edit", myth=myth.name))
    told = tuple(myth_shelf.as_told(act, myth, each) for each in myth.stations)
    return MythView(myth.but(stations=told), private=True, again=again, offers=[edit])


@gm_query("myths.library.export")
def export(act: Act, name: str) -> View:
    file = pick(act, name)
    return _download(act, file.myth.name, file.source.encode())


@query("myths.library.template")
def template(act: Act) -> View:
    return _download(act, "My myth", reader.template())


def _download(act: Act, name: str, source: bytes) -> View:
    then = act.if_gm(
        "then use /myth upload. Or write here, with /myth new", "and try it with /myth check"
    )
    advice = [f"Edit it in any text editor, {then}."]
    return Download(name, {file_name(name, "yaml"): source}, advice, private=True)


@job("myths.library.from_file")
async def from_file(
    work: Job, fetch: Callable[[], Awaitable[bytes]], *, keep: bool
) -> Outcome[View | None]:
    """Read a myth's file, and put it in the library or just say what is in it."""
    file = await work.compute(reader.read, await fetch())
    return await work.perform(upload(file) if keep else check(file))


@query("myths.library.check")
def check(act: Act, file: MythFile) -> View:
    return CheckedView(file, private=True)


@gm_action("myths.library.upload")
def upload(act: Act, file: MythFile) -> None:
    name, old = file.myth.name, find(act, file.myth.name)
    if old and old.source == file.source:
        raise Refusal(f"The library already has {name}, just as it is in that file.")
    act.start_card(f"The library: {name}", secret=True)
    if act.named(Shelved, name):
        act.say(f"The library already has {name}.")
        act.ask(Replace(file=file))
    else:
        _shelve(act, file)


def shelve(act: Act, file: MythFile, renames: Renames | None = None) -> list[str]:
    """Put a myth in the library, and give what the GM should know of that."""
    myth, losses = file.myth, list[str]()
    if before := find(act, myth.name):
        losses = replaced(act, NewVersion(before.myth, myth, renames or Renames()))
    else:
        # Format 2 left behind what it had kept about a myth that was removed.
        name_freed(act, myth.name)
    if old := act.named(Shelved, myth.name):
        act.update(old, file=file)
    elif len(act.ids(Shelved)) >= MAX_MYTHS:
        raise Refusal(f"A library can hold {MAX_MYTHS} myths. Make room with /myth remove.")
    else:
        act.add(Shelved(file=file))
    hides = "It takes the place of the shipped myth. /myth remove brings that one back."
    news = [f"{myth.name} is in the library, with {count(len(myth.stations), 'station')}."]
    return [*news, *[hides] * bool(myth_shelf.shipped(myth.name)), *losses]


def _shelve(act: Act, file: MythFile) -> None:
    for line in shelve(act, file):
        act.say(line)
    for remark in file.remarks():
        act.say(f"Worth a look: {remark}")
    act.say("/myth show lays it out, and /quest start walks it.")


class Replace(Question, stored_as="myth.replace"):
    """Whether an upload takes the place of the myth of its name."""

    file: MythFile

    def text(self, act: Act) -> str:
        return "Replace it? A quest that is running keeps the version that it started with."

    def choices(self, act: Act) -> Iterator[Choice]:
        yield Choice("yes", "Replace", emphasis=Emphasis.DANGER)
        yield Choice("no", "Keep the old one")

    def answer(self, act: Act, key: str, *texts: str) -> None:
        if key == "yes":
            _shelve(act, self.file)
        else:
            act.say("The old one is kept. To have both, give the new one another name.")


@gm_action("myths.library.remove")
def remove(act: Act, name: str) -> None:
    myth = pick(act, name).myth
    own = act.named(Shelved, myth.name)
    if own is None:
        raise Refusal(f"{myth.name} comes with Godtime. Only your own myths can be removed.")
    act.start_card(f"The library: {myth.name}", secret=True)
    act.say("/myth export gives you a copy to keep.")
    if not myth_shelf.shipped(myth.name):
        act.say("Its lasting changes and its stations' pictures go with it.")
    act.ask(Remove(shelved=own.id))


class Remove(Question, stored_as="myth.remove"):
    """Whether a myth really is to go."""

    shelved: int

    def text(self, act: Act) -> str:
        return "Remove it? A quest that is running goes on with its own copy."

    def choices(self, act: Act) -> Iterator[Choice]:
        yield Choice("yes", "Remove", emphasis=Emphasis.DANGER)
        yield Choice("no", "Keep it")

    def answer(self, act: Act, key: str, *texts: str) -> None:
        if key == "no":
            act.say("It is kept.")
            return
        act.say("It is no longer in the library.")
        if own := act.find(Shelved, self.shelved):
            _take_out(act, own)


def _take_out(act: Act, own: Shelved) -> None:
    """Remove a myth. A shipped one that it hid comes back as its next version."""
    myth, losses = own.file.myth, list[str]()
    act.delete(own)
    if hidden := myth_shelf.shipped(myth.name):
        losses = replaced(act, NewVersion(myth, hidden.myth))
    else:
        name_freed(act, myth.name)
    for line in losses:
        act.say(line)
