"""Downloading a character."""

from enum import StrEnum

from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Download, View, query
from rules.files.csv_out import write_csv
from rules.files.naming import file_name
from rules.sheets import portable
from rules.sheets.character import Character, SheetPart
from rules.sheets.possessions import Possessions


class Format(StrEnum):
    """The kinds of file that a sheet can be."""

    JSON = "json"
    CSV = "csv"


@query("sheets.exports.export")
def export(act: Act, who: Who = None, form: Format = Format.JSON) -> View:
    character = lookup.controlled(act, who)
    if form is Format.CSV:
        owned = lookup.part(act, Possessions, character.id).counts.items()
        things = (("Possession", f"{name}: {count}") for name, count in owned)
        data = write_csv([*portable.rows(character), *things])
        note = "This is the sheet alone. The JSON also has gifts and the other games' values."
    else:
        parts = lookup.parts(act, character.id) if act.is_gm else owners_parts(act, character)
        data = portable.write(character, parts).model_dump_json(indent=2).encode()
        note = "/character import takes this file, in any campaign."
    return Download(character.name, {file_name(character.name, form): data}, [note], private=True)


def owners_parts(act: Act, character: Character) -> list[SheetPart]:
    """List a character's sheet parts, without what the GM hides from their player."""
    return [shown for part in lookup.parts(act, character.id) if (shown := part.for_owner())]
