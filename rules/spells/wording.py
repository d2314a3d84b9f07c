"""A spell's row in words, for the GM's card and the manual's table."""

from rules.spells.rows import VARIABLE, CastOn, Effect, Lasts, Magic, SpellRow
from rules.words import count, listed


def kind(row: SpellRow) -> str:
    return row.magic[0].upper() + row.magic[1:]


def cost(row: SpellRow) -> str:
    if row.points == VARIABLE:
        return "n points"
    return count(row.cost, "point") if row.cost else "the caster is asked its cost"


def duration(row: SpellRow) -> str:
    if not row.runs:
        return Lasts.INSTANT
    usual = "15 minutes" if row.magic is Magic.RUNE else "2 minutes"
    return usual if row.lasts is Lasts.USUAL else row.lasts


def god_time(row: SpellRow) -> str:
    """Say which standard effect a spell has, if it has one."""
    if row.god_time is Effect.OTHER:
        return ""
    return row.god_time + f" ({row.god_time_ability})" * bool(row.god_time_ability)


def lines(row: SpellRow) -> list[str]:
    """Write out the whole of a row."""
    standard, on = god_time(row), "" if row.cast_on is CastOn.FRIEND else f", on {row.cast_on}"
    return [
        f"{kind(row)}{', common' * row.common}: {cost(row)}{on}. It lasts {duration(row)}.",
        f"What it does: {row.does() or 'nothing is written yet'}.",
        *[f"In the God Time it changes {standard}."] * bool(standard),
        *[f"It is also called {listed(row.other_names, 'or')}."] * bool(row.other_names),
    ]
