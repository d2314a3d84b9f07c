"""Remembers which files the bot's messages hold, so that an edit need not upload them again."""

from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot.cards.message import Message

_MOST = 20_000


class Uploads:
    """Keeps a hash of the newest messages' files. An older message has its files uploaded again."""

    def __init__(self) -> None:
        self._held = LRUCache[int, int](_MOST)

    def note(self, posted: int, message: Message) -> None:
        self._held.pop(posted, None)
        if message.files:
            self._held[posted] = hash(tuple(message.files))

    def holds(self, posted: int, message: Message) -> bool:
        """Say whether a posted message already has the files of the one that is to replace it."""
        return self._held.get(posted) == hash(tuple(message.files))

    async def edit(
        self, posted: int, message: Message, edit: Callable[..., Awaitable[object]]
    ) -> None:
        """Replace a posted message by calling `edit`, uploading its files only if they differ."""
        options = message.for_editing()
        if self.holds(posted, message):
            del options["attachments"]
            await edit(**options)
        else:
            self._held.pop(posted, None)
            await edit(**options)
            self.note(posted, message)
