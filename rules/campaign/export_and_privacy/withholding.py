"""What an export leaves out: who the GM is, members' settings, and what its maker can't read."""

from rules.campaign.core import Act
from rules.campaign.core.cards import Card
from rules.campaign.core.people import Member
from rules.campaign.core.settings import Settings
from rules.campaign.history.readers import Reader
from rules.events import Event
from rules.store.rows import EntryRow

_WITHHELD = "Something done in a private channel"


class Withholding:
    """Rewrites the rows of one export."""

    def __init__(self, act: Act) -> None:
        self._act, self._reader = act, Reader(act)
        self.closed = {each for each in act.access.known if not act.may_open(each)}
        """The campaign's channels that the caller can't open."""

    def body(self, kind: str, body: str | None) -> str:
        """Give a record's JSON as the file has it."""
        if body and kind == Settings.stored_as:
            settings = Settings.model_validate_json(body)
            return settings.but(owner=None, gm_role=None).model_dump_json()
        if body and kind == Member.stored_as:
            return Member.model_validate_json(body).absence_only().model_dump_json()
        if body and kind == Card.stored_as and self.closed:
            card = Card.model_validate_json(body)
            if card.channel in self.closed and not card.secret:
                blank = card.but(title=_WITHHELD, caption="", implied="", story=(), rounds=())
                return blank.model_dump_json()
        return body or "null"

    def account(self, row: EntryRow) -> str:
        """Give an entry's account as the file has it."""
        if not (self.closed and (entry := self._act.journal.find(row.number))):
            return row.body
        account = entry.account.but(events=tuple(self._reader.events(entry)))
        if not self._reader.may_read(entry):
            account = account.but(heading=Event(text=_WITHHELD), typed=())
        return account.model_dump_json(exclude_defaults=True)
