"""Rewrites docs/rules/spell-catalogue.md, when run as `python -m bot.manual.spell_table`."""

from pathlib import Path

from rules.spells import wording
from rules.spells.catalogue import Spellbook
from rules.spells.rows import CastOn, Magic, SpellRow
from rules.words import listed

PAGE = Path("docs/rules/spell-catalogue.md")
_INTRODUCTION = """\
# The catalogue of spells

These are the rows that Godtime ships. They are **unchecked** against the rulebook, and a GM can
change any of them. n is the points cast. [Spells](spells.md) has the rules that they follow.

This page is written from `rules/spells/catalogue.yaml`, by `python -m bot.manual.spell_table`."""
_HEADER = "| Spell | Points | Does | Lasts | In the God Time, changes |\n|---|---|---|---|---|"


def page() -> str:
    blocks = [_INTRODUCTION]
    for magic in Magic:
        rows = [each for each in Spellbook().rows() if each.magic is magic]
        table = "\n".join([_HEADER, *(_line(each) for each in rows if each.does())])
        bare = listed(each.name for each in rows if not each.does())
        blocks += [f"## {wording.kind(rows[0])}", table, f"Known only by name: {bare}."]
    return "\n\n".join(blocks) + "\n"


def _line(row: SpellRow) -> str:
    points = f"{row.points or 'asked'}{', resisted' * (row.cast_on is CastOn.RESISTING_FOE)}"
    cells = row.name, points, row.does(), wording.duration(row), wording.god_time(row) or "–"
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
