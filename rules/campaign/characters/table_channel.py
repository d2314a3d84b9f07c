"""Telling what concerns the whole table where the table is.

Discord is asked only about the caller. Anybody else is taken to read a channel if every member
can, or if they have played in it.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules.campaign.characters import table
from rules.campaign.core import Act
from rules.store import channels


def is_public(act: Act, channel: int) -> bool:
    """Say whether every member can read a channel, without asking Discord."""
    return channels.is_public(channel, act.access.known)


def reaches(act: Act, channel: int, user: int) -> bool:
    """Say whether a user is known to read a channel."""
    return is_public(act, channel) or channel in act.journal.channels_of(user)


def find(act: Act, users: Sequence[int] | None = None) -> int:
    """Find the channel that reaches most of some users, or of the players: by preference this."""
    here = act.caller.channel
    if act.caller.answers is None or is_public(act, here):
        return here
    concerned = table.players(act) if users is None else users
    haunts = [act.journal.channels_of(each) for each in concerned]

    def merit(channel: int) -> tuple[int, bool, int, int]:
        regulars = sum(channel in each for each in haunts)
        reached = len(haunts) if is_public(act, channel) else regulars
        return reached, channel == here, regulars, -channel

    ranked = sorted({here, *act.access.known}, key=merit, reverse=True)
    return next(each for each in ranked if each == here or act.access.exists(each))


def go(act: Act, users: Sequence[int] | None = None) -> None:
    """Play the rest of the action where the table is. Call it before any card or die."""
    if (channel := find(act, users)) != act.caller.channel:
        # A private thread would otherwise count as being in its channel already.
        act.caller = replace(act.caller, places=())
        act.go_to(channel)


def start_card(act: Act, title: str) -> None:
    """Start one card where the table is, and leave the action where it is played."""
    channel = find(act)
    card = act.start_card(title)
    if channel not in act.caller.channels:
        act.edit(channel=channel, party_only=True)
        act.drafts[card].posted_anew = False
