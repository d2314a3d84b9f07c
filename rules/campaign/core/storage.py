"""Limits how much a server, and one member of it, may store."""

from rules.campaign.core.act import Act
from rules.campaign.core.settings import Settings
from rules.errors import Refusal
from rules.store import campaigns
from rules.store.campaigns import Campaign
from rules.store.records import Records

MEGABYTE = 1_000_000
SERVER_BYTES = 600 * MEGABYTE
MEMBER_BYTES = 100 * MEGABYTE
"""The room for the campaigns of one member who can't manage the server."""
_EVERYDAY_BYTES = 100_000
"""An action that stores no more than this is allowed even on a full server, so play goes on."""
_USUAL_BYTES, _BATCH = 400, 25
"""So much of every entry is counted in batches, which spares most rolls a write."""


def started_by(act: Act, user: int) -> list[Campaign]:
    """List the server's campaigns that a user owns."""
    played = campaigns.of_server(act.connection, act.caller.server or 0)
    return [c for c in played if Records(act.connection, c).single(Settings).owner == user]


def room(act: Act) -> int:
    """Count the bytes that the caller may still bring to the server in a new campaign."""
    left = _left(act)
    if act.caller.manages_server:
        return left
    return min(left, MEMBER_BYTES - sum(each.size for each in started_by(act, act.caller.user)))


def _left(act: Act) -> int:
    played = campaigns.of_server(act.connection, act.caller.server or 0)
    return SERVER_BYTES - sum(each.size for each in played)


def full() -> Refusal:
    return Refusal(
        f"There is no room for that. A server can store {SERVER_BYTES // MEGABYTE} MB, and a "
        f"member who can't manage it {MEMBER_BYTES // MEGABYTE} MB of those. Delete a campaign, or "
        "export one with journal set to False and import it in its own place."
    )


def check_room(act: Act, size: int) -> None:
    """Refuse what play can go on without, such as a picture, if the server is full."""
    if size > _left(act):
        raise full()


def grow(act: Act, entry: int, size: int) -> None:
    """Count what an entry has stored, or refuse a large one that there is no room for."""
    if size > _EVERYDAY_BYTES and size > _left(act) and not act.caller.manages_server:
        raise full()
    batch = 0 if entry % _BATCH else _BATCH * _USUAL_BYTES
    if due := max(0, size - _USUAL_BYTES) + batch:
        campaigns.grow(act.connection, act.campaign.id, due)
