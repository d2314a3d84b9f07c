"""Checks the ids by which one record needs another, which an undo or an export could break."""

from rules.campaign.core import Act
from rules.campaign.core.cards import Card
from rules.model import Record
from rules.sheets.character import Character, SheetPart

_NEEDED = {"quest": "quest", "card": "card", "telling": "telling"}
"""The kind of record that each field refers to."""
_NEEDED_WHILE_RUNNING = {"opponent": "opponent", "champion": "character", "party": "character"}
"""A record that is over, and so has no tag, needs none of these."""


def missing(act: Act, record: Record) -> str | None:
    """Describe what a record needs that is not there."""
    # An old card may outlive its quest, which an undo can take away.
    if isinstance(record, Card):
        return None
    needed = _NEEDED | _NEEDED_WHILE_RUNNING if any(record.tags()) else _NEEDED
    wanted = [(Character.stored_as, record.id)] if isinstance(record, SheetPart) else []
    for field, value in record:
        if field in needed and value is not None:
            wanted += [
                (needed[field], each) for each in (value if isinstance(value, tuple) else [value])
            ]
    for kind, target in wanted:
        if not act.holds(kind, target):
            return f"{record.stored_as} {record.id} needs the missing {kind} {target}"
    return None
