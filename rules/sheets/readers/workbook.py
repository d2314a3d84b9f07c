"""Several worksheets: each is a character, a party, more about one of them, or something else."""

from rules.errors import Refusal
from rules.names import fold
from rules.sheets.abilities import is_well_known
from rules.sheets.readers import spreadsheet
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.finishing import finish
from rules.sheets.readers.grids import Grid
from rules.sheets.readers.labels import meant_by
from rules.sheets.readers.reading import Reading


def read(grids: dict[str, Grid]) -> list[Reading]:
    found = {title: spreadsheet.read(grid) for title, grid in grids.items() if grid}
    tables = {title: drafts for title, drafts in found.items() if drafts}
    if not tables:
        raise Refusal(
            "I found no abilities in that spreadsheet. It needs two columns, ability and value, "
            "or a header of Name and abilities with a row for each character."
        )
    tables = {t: drafts for t, drafts in tables.items() if _is_sheet(t, drafts[0])} or tables
    lists = [t for t, drafts in tables.items() if meant_by(t) and not drafts[0].name]
    own = {title: drafts for title, drafts in tables.items() if title not in lists}
    characters = _gathered(own) or [SheetDraft()]
    for title in (each for each in found if each not in own):
        if title in lists and len(characters) == 1:
            characters[0].absorb(tables[title][0])
        else:
            characters[0].skip(f"the worksheet “{title}”")
    return [finish(each) for each in characters]


def _is_sheet(title: str, draft: SheetDraft) -> bool:
    """Whether a worksheet is a character's. A list of loot has names and numbers too."""
    names = (name for abilities in draft.abilities.values() for name in abilities)
    return bool(meant_by(title) or draft.ratings) or any(map(is_well_known, names))


def _gathered(tables: dict[str, list[SheetDraft]]) -> list[SheetDraft]:
    """Merge the worksheets that share a name into one character. One with none takes its title."""
    characters: list[SheetDraft] = []
    for title, drafts in tables.items():
        earlier = {fold(each.name): each for each in characters}
        for draft in drafts:
            draft.name = draft.name or (title if len(tables) > 1 else "")
            if same := earlier.get(fold(draft.name)):
                same.absorb(draft)
            else:
                characters.append(draft)
    return characters
