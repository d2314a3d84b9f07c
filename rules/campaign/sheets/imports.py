"""Importing characters: all of a file, or none of it."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

from rules.campaign.characters import editing, lookup
from rules.campaign.core import (
    Act,
    Choice,
    Emphasis,
    Form,
    Offer,
    Question,
    TextBox,
    View,
    action,
    job,
    query,
)
from rules.campaign.core.campaigns import Job, Outcome
from rules.campaign.core.forms import MAX_TEXT
from rules.campaign.sheets import corrections
from rules.campaign.sheets.grants import GrantApproval, Grants
from rules.errors import NotAllowed
from rules.files.text import CodePage
from rules.heroquest.quest import Quester
from rules.model import NAME_LIMIT
from rules.sheets import portable, readers
from rules.sheets.abilities import Kind
from rules.sheets.character import Character
from rules.sheets.possessions import Possessions
from rules.sheets.readers import Reading
from rules.sheets.readers.reading import differences, written
from rules.words import count, listed

_CHANGES_TOLD = 40


@job("sheets.imports.from_file")
async def from_file(
    work: Job,
    fetch: Callable[[], Awaitable[bytes]],
    filename: str,
    name: str | None,
    gm_run: bool,
    page: CodePage | None,
) -> Outcome[View | None]:
    await work.perform(check(gm_run))
    readings = await work.compute(readers.read_file, await fetch(), filename, name, page)
    return await work.perform(bring(readings, gm_run))


@query("sheets.imports.paste_box")
def paste_box(act: Act, name: str | None, gm_run: bool) -> View:
    check(gm_run).run(act)
    hint = "A name, then STR 12 CON 10…, Runes: Air 80%…, Passions: …, Skills: …"
    boxes = [
        TextBox("Stat block", hint, limit=MAX_TEXT),
        TextBox("Name, if not on the first line", "", name or "", required=False, limit=NAME_LIMIT),
    ]
    return Form(Offer.of("Import a character", pasted(gm_run)), boxes)


@job("sheets.imports.pasted")
async def pasted(work: Job, gm_run: bool, text: str = "", name: str = "") -> Outcome[View | None]:
    readings = await work.compute(readers.read_text, text, name)
    if len(text) >= MAX_TEXT:
        cut = f"whatever came after {MAX_TEXT:,} characters (upload a file for that)"
        readings = [each.but(skipped=(cut, *each.skipped)) for each in readings]
    return await work.perform(bring(readings, gm_run))


@query("sheets.imports.check")
def check(act: Act, gm_run: bool) -> None:
    if gm_run:
        act.require_gm()
    questing = [each.name for each in lookup.owned(act) if act.find(Quester, each.id)]
    if questing and not act.is_gm:
        raise NotAllowed(
            f"{questing[0]} is on a quest,",
            if_gm="so only the GM can import until it ends.",
            no_gm="so nobody can import until it ends.",
        )


@action("sheets.imports.bring")
def bring(act: Act, readings: Sequence[Reading], gm_run: bool = False) -> View | None:
    """Import a file's characters. If any name is taken, the whole file waits for a choice."""
    check(gm_run).run(act)
    for reading in readings:
        portable.parts_of(reading.parts, 0)
    arrival = Arrival(owner=act.caller.user, by_gm=act.is_gm, gm_run=gm_run, readings=readings)
    namesakes = arrival.namesakes(act)
    hidden = gm_run or (act.is_gm and any(each.owner is None for each in namesakes))
    what = readings[0].name if len(readings) == 1 else count(len(readings), "character")
    act.start_card(f"Importing {what}", secret=hidden)
    if namesakes:
        act.say("Nothing is changed yet.")
        act.ask(arrival)
        return None
    made = [arrival.make(act, reading) for reading in readings]
    if len(made) == 1:
        return editing.sheet_view(act, act.get(Character, made[0]))
    act.say("/character give hands each one to their player.")
    _offer_sheets(act, made)
    return None


class Arrival(Question, stored_as="import.arrival"):
    """A file's characters, waiting because a name is taken. `owner` is who brought the file."""

    owner: int
    by_gm: bool
    gm_run: bool
    readings: Sequence[Reading]

    def namesakes(self, act: Act) -> list[Character]:
        found = (lookup.named(act, each.name, gm=self.by_gm) for each in self.readings)
        return list(filter(None, found))

    def _may_update(self, act: Act) -> bool:
        return self.by_gm or all(each.owner == self.owner for each in self.namesakes(act))

    def text(self, act: Act) -> str:
        taken = f"The campaign already has {listed(each.name for each in self.namesakes(act))}."
        if self._may_update(act):
            return f"{taken} An update keeps Hero Points, gifts and history."
        return f"{taken} A copy gets a number after its name."

    def choices(self, act: Act) -> Iterator[Choice]:
        if self._may_update(act):
            yield Choice("update", "Update", [self.owner], Emphasis.MAIN)
        yield Choice("copy", "Import as a copy", [self.owner])
        yield Choice("cancel", "Cancel", [self.owner])

    def answer(self, act: Act, key: str, *texts: str) -> None:
        act.edit(story=())
        if key == "cancel":
            act.say("The import is cancelled, and nothing is changed.")
            return
        check(self.gm_run).run(act)
        done = []
        for reading in self.readings:
            if key == "update" and (old := lookup.named(act, reading.name, gm=self.by_gm)):
                done.append(_update(act, lookup.editable(act, old.id), reading))
            else:
                name = lookup.free_name(act, reading.name, gm=self.by_gm or act.is_gm)
                done.append(self.make(act, reading.but(name=name)))
        _offer_sheets(act, done)

    def make(self, act: Act, reading: Reading) -> int:
        owner = None if self.gm_run else self.owner
        new = Character(name=reading.name, owner=owner, sheet=reading.new_sheet())
        playing = lookup.own_if_clear(act) if owner == act.caller.user else None
        character = editing.enrol(act, new)
        # One sheet is somebody's new hero. A party is for handing out, and takes nobody's place.
        if owner == act.caller.user and (hero := playing if self.readings[1:] else character):
            editing.start_playing(act, hero)
        _finish(act, character, reading)
        if missing := [each for each in ("POW", "CHA") if each not in new.sheet.characteristics]:
            act.say(f"No {listed(missing, 'or')} yet: use /character set.")
        if grants := Grants.claimed_by(reading):
            if self.by_gm and act.is_gm:
                grants.give(act, character)
            else:
                GrantApproval(owner=self.owner, character=character.id, grants=grants).put(act)
        return character.id


def _update(act: Act, character: Character, reading: Reading) -> int:
    updated = act.update(character, sheet=reading.onto(character.sheet))
    changes = differences(character.sheet, updated.sheet)
    if more := changes[_CHANGES_TOLD:]:
        changes[_CHANGES_TOLD:] = [f"and {len(more)} more"]
    tell = partial(act.say, secret=character.owner is None)
    tell(
        f"{character.name} is updated. Hero Points, gifts and whatever the file lacks are kept.",
        detail=", ".join(changes) or "No value has changed.",
    )
    _finish(act, updated, reading)
    return character.id


def _finish(act: Act, character: Character, reading: Reading) -> None:
    """Add the sheet parts that a character lacks and needs no approval for; tell what was read."""
    for part in portable.parts_of(reading.parts, character.id):
        had = act.find(type(part), character.id)
        if isinstance(part, Possessions) and isinstance(had, Possessions):
            act.save(had.updated(part))
        elif not (part.needs_approval or had):
            act.save(part)
    sheet = reading.sheet
    found = {kind.value: len(written(sheet, kind)) for kind in Kind}
    found["spell"] = len(sheet.spells())
    found["Hero Wars rating"] = len(reading.ratings)
    body = {"weapon": len(sheet.weapons), "hit location": len(sheet.locations)}
    also = f" Also {_counted(body)}." if any(body.values()) else ""
    skipped = f"Not kept: {' · '.join(reading.skipped)}" if reading.skipped else ""
    tell = partial(act.say, secret=character.owner is None)
    tell(f"Read: {_counted(found) or 'no abilities'}.{also}", detail=skipped)
    if reading.doubt:
        tell(reading.doubt)
    corrections.add_ratings(act, character, reading)
    in_ratings = bool(reading.ratings) and not sheet.skills
    unread = corrections.Unread(id=character.id, doubts=reading.doubts, in_ratings=in_ratings)
    if unread.stored_as not in reading.parts:
        corrections.keep(act, character, unread)


def _counted(found: dict[str, int]) -> str:
    return listed(count(number, noun) for noun, number in found.items() if number)


def _offer_sheets(act: Act, made: list[int]) -> None:
    for character in (act.get(Character, each) for each in made):
        if character.owner is not None or act.card.secret:
            act.offer(f"Show {character.name}", editing.show(character.id))
