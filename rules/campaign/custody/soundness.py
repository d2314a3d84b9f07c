"""Whether an imported campaign hangs together: each record is valid, but it may name any id."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from rules.campaign import moving
from rules.campaign.core import Act, prompts
from rules.campaign.core.episodes import Episode, Prompt
from rules.errors import Refusal
from rules.heroquest.quest import Quest, Quester
from rules.model import Record
from rules.sheets.character import Character
from rules.store.rows import Rows

_REFERENCES: dict[str, type[Record]] = {"quest": Quest, "episode": Episode, "card": Episode}


def check(act: Act) -> None:
    """Follow the ids that every game has in common, and draw each card that waits for someone."""
    rows = Rows(act.connection, act.campaign.id)
    ids = {kind: set(act.ids(kind)) for kind in _REFERENCES.values()}
    # An old card may outlive its quest, which an undo can take away.
    for row in (each for each in rows.records() if each.kind != Episode.stored_as):
        fields = json.loads(row.body)
        for field, kind in _REFERENCES.items():
            if (target := fields.get(field)) and target not in ids[kind]:
                raise _broken(f"{row.kind} {row.id} needs the missing {kind.stored_as} {target}")
    questing = {*act.ids(Quester), *(who for q in act.all(Quest, "running") for who in q.party)}
    if strays := questing - set(act.ids(Character)):
        raise _broken(f"quest needs the missing character {min(strays)}")
    for card in {prompt.episode for prompt in act.all(Prompt)}:
        with _trying(f"card {card}"):
            prompts.show(act, act.get(Episode, card), stored=True)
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
