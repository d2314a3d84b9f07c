"""Where an import puts each of its file's channels, so that what was private stays so."""

from collections.abc import Iterator
from itertools import count

from rules.campaign.export_and_privacy.export_format import CampaignFile
from rules.store import channels
from rules.store.channels import Channel
from rules.store.journal import Journal

FIRST_WITH_CHANNELS = 3
"""The first format that says which channels were private."""


class ChannelMoves:
    """The new place of each of a file's channels.

    `here` is the importer's channel, and `covered` the others that the campaign will cover.
    """

    def __init__(
        self, file: CampaignFile, here: int, covered: frozenset[int], *, here_is_public: bool
    ) -> None:
        self._here, self._here_is_public = here, here_is_public
        self._is_older = file.version < FIRST_WITH_CHANNELS
        self._known = {c.id: Channel(c.id, c.parent, c.private) for c in file.campaign.played_in}
        self._private = {each for each in self._known if not channels.is_public(each, self._known)}
        # On a server that shows nothing to everybody, every channel is private, and so none apart.
        all_alike = not here_is_public and len(self._private) == len(self._known)
        apart = set() if all_alike else self._private - covered
        running = file.campaign.channels
        homeless = [each for each in running if each not in covered]
        here_is_taken = here in covered and here in running
        coming = [] if here_is_taken else [each for each in homeless if each not in apart][:1]
        waiting = (
            each for each in dict.fromkeys((*homeless, *sorted(apart))) if each not in coming
        )
        # No channel has so low an id.
        self._waiting = dict(zip(waiting, count(1)))
        self._places = {each: each for each in covered} | self._waiting
        self._remembered: set[int] = set()

    def place(self, channel: int) -> int:
        """Give the channel that the games of a file's channel go to, or wait in to be resumed."""
        return self._places.get(channel, self._here)

    def told_in(self, channel: int) -> int:
        """Give the channel whose readers may read what was told in one of the file's."""
        is_open = not self._is_older and channel not in self._private
        if is_open and self._here_is_public and self.place(channel) == self._here:
            return self._here
        self._remembered.add(channel)
        return channel

    def remembered(self) -> Iterator[Channel]:
        """List the channels that the imported campaign has to know of."""
        for each in self._remembered:
            known = self._known.get(each, Channel(each))
            yield known
            if known.parent in self._known:
                yield self._known[known.parent]
        for each, place in self._waiting.items():
            yield Channel(place, private=each in self._private)


def table_of(journal: Journal) -> int | None:
    """Find the open channel of a campaign whose file doesn't say which were private.

    That is where it began, provided that it is its only one, or that others played there too.
    """
    if not (first := journal.find(1)):
        return None
    began = (first.account.channels or (first.channel,))[0]
    places = journal.actors_by_channel()
    return began if len(places) == 1 or places[began] > 1 else None
