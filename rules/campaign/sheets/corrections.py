"""The lines that an import was not sure of: telling of them, and correcting them in a form."""

from functools import partial
from itertools import accumulate, groupby
from typing import ClassVar

from pydantic import Field

from rules.campaign.characters import editing, lookup
from rules.campaign.core import Act, Emphasis, Form, Offer, PickList, TextBox, View, action, query
from rules.campaign.core.forms import MAX_TEXT
from rules.campaign.setup.games import OptionalGame, plays
from rules.errors import NotFound, Refusal
from rules.herowars.sheet import Ratings
from rules.sheets import readers
from rules.sheets.character import Character, Hero, SheetPart
from rules.sheets.readers import Reading
from rules.sheets.readers.reading import Doubt, differences
from rules.words import count

_MAX_LINES = 300
_LINES_TOLD = 20
_TOLD_CHARACTERS = 120
_SHOWN_CHARACTERS = 3_000


class Unread(SheetPart, stored_as="import.unread"):
    """What the last import left for a person to correct."""

    heading: ClassVar[str] = "From the import"

    doubts: tuple[Doubt, ...] = Field(default=(), max_length=_MAX_LINES)
    in_ratings: bool = False
    """Whether the import was a Hero Wars write-up, in which a plain 17 is a rating."""

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [f"{count(len(self.doubts), 'line')} to correct, or to leave out"]

    @property
    def in_form(self) -> tuple[Doubt, ...]:
        """Give the first doubtful lines, as many as a form has room for."""
        lengths = accumulate(len(each.line) + 1 for each in self.doubts)
        return self.doubts[: sum(length <= _SHOWN_CHARACTERS for length in lengths)]


def keep(act: Act, character: Character, unread: Unread) -> None:
    """Store the lines that are still to correct, in place of the earlier ones, and tell of them."""
    if not unread.doubts:
        act.delete(unread)
        return
    act.save(unread)
    tell = partial(act.say, secret=character.owner is None)
    tell(f"I am not sure of {count(len(unread.doubts), 'line')} of {character.name}'s:")
    for why, doubts in groupby(unread.doubts[:_LINES_TOLD], lambda each: each.why):
        lines = (
            each.line[:_TOLD_CHARACTERS] + "…" * bool(each.line[_TOLD_CHARACTERS:])
            for each in doubts
        )
        tell("\n".join(f"“{line}”" for line in lines), detail=why)
    if more := unread.doubts[_LINES_TOLD:]:
        tell(f"The form has {len(more)} more.")
    if character.owner is not None or act.card.secret:
        leads = not act.card.offers
        emphasis = Emphasis.MAIN if leads else Emphasis.PLAIN
        act.offer(f"Correct {character.name}'s lines", open_lines(character.id), emphasis)


def add_ratings(act: Act, character: Character, reading: Reading) -> None:
    """Give a character the Hero Wars ratings that were read, beside those that they have."""
    if not reading.ratings:
        return
    rated = lookup.part(act, Ratings, character.id)
    for each in reading.ratings:
        rated = rated.with_written(each.name, each.rating, each.heading)
    act.save(rated)
    if not plays(act, OptionalGame.HEROWARS):
        who = act.if_gm("GM", "founder")
        act.say(f"To play with those ratings, the {who} turns Hero Wars on with /campaign games.")


def _waiting(act: Act, character: Character) -> Unread:
    if unread := act.find(Unread, character.id):
        return unread
    raise NotFound(
        f"{character.name} has no lines left to correct. Edit, on the sheet, changes it."
    )


@query("sheets.corrections.open")
def open_lines(act: Act, who: int) -> View:
    character = lookup.editable(act, who)
    text = "\n".join(each.line for each in _waiting(act, character).in_form)
    about = "Correct each line, or delete it to leave it out. An unchanged line goes on waiting."
    as_they_are = {
        "all": "Read the unchanged lines too\nFor a Rune, a skill or a spell of your own"
    }
    boxes = [
        TextBox("Lines", "", text, MAX_TEXT, about=about, required=False),
        PickList("Also", as_they_are, ticks=True, required=False),
    ]
    return Form(Offer.of(character.name, correct(who)), boxes)


@action("sheets.corrections.correct")
def correct(act: Act, who: int, text: str = "", read_all: str = "") -> None:
    character = lookup.editable(act, who)
    unread = _waiting(act, character)
    typed = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    unchanged = {each.line: each for each in unread.doubts if each.line in typed and not read_all}
    lines = [line for line in typed if line not in unchanged]
    reading = readers.read_corrections(lines, character.sheet, in_ratings=unread.in_ratings)
    if reading.hero != Hero():
        raise Refusal(
            "Hero Points",
            if_gm="are the GM's to give, with /hero set. Take that line out.",
            no_gm="come only from play. Take that line out.",
        )

    updated = act.update(character, sheet=reading.added_to(character.sheet))
    lookup.card_about(act, character, f"Correcting {character.name}'s import")
    changes = differences(character.sheet, updated.sheet)
    changes += [f"{each.name} {each.rating}" for each in reading.ratings]
    changes += ["more description"] * bool(reading.sheet.description)
    changes += [f"the geas “{each}”" for each in reading.sheet.geases]
    skipped = f"Not kept: {' · '.join(reading.skipped)}" if reading.skipped else ""
    act.say(
        f"Read: {', '.join(changes)}." if changes else "The sheet is as it was.", detail=skipped
    )
    add_ratings(act, character, reading)
    editing.sheet_edited(act, character)
    later = (each for each in unread.doubts[len(unread.in_form) :] if each.line not in unchanged)
    keep(act, character, unread.but(doubts=(*reading.doubts, *unchanged.values(), *later)))
    act.offer("Show the sheet", editing.show(who))
