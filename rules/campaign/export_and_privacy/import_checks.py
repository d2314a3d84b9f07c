"""Checking that an imported campaign hangs together, since a valid record may name any id."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.campaign.core import Act, prompts
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.history import references
from rules.campaign.quest import moving
from rules.errors import Refusal
from rules.model import Record
from rules.store.rows import Rows


def check(act: Act) -> None:
    """Refuse an import that names a missing record, or whose waiting cards can't be drawn."""
    rows = Rows(act.connection, act.campaign.id)
    for row in (each for each in rows.records() if each.kind != Card.stored_as):
        if fault := references.missing(act, Record.kinds[row.kind].model_validate_json(row.body)):
            raise _broken(fault)
    for card in {prompt.card for prompt in act.all(Prompt)}:
        with _trying(f"card {card}"):
            prompts.show(act, act.get(Card, card), stored=True)
    for channel in rows.held_channels():
        with _trying("running quest, contest or fight"):
            moving.titles(act, moving.games(act, channel))


@contextmanager
def _trying(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # A game trusts its own records, and so may fail in any way.
        raise _broken(f"{what} doesn't fit the records around it") from error


def _broken(cause: str) -> Refusal:
    return Refusal(f"That export's {cause}. Undo any edits to the file, or export it again.")
