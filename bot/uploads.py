"""Which files the bot's messages hold, so that an edit need not upload them again."""

from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot.cards.message import Message

_MOST = 20_000


class Uploads:
    """Knows the newest messages with files. Any other has them uploaded once more."""

    def __init__(self) -> None:
        self._held = LRUCache[int, int](_MOST)

    def note(self, posted: int, message: Message) -> None:
        self._held.pop(posted, None)
        if message.files:
            self._held[posted] = hash(tuple(message.files))

    def holds(self, posted: int, message: Message) -> bool:
        """Whether a posted message has just the files of the one that is to take its place."""
        return self._held.get(posted) == hash(tuple(message.files))

    async def edit(
        self, posted: int, message: Message, edit: Callable[..., Awaitable[object]]
    ) -> None:
        """Put a message in the place of a posted one, by the given way of editing that."""
        options = message.for_editing()
        if self.holds(posted, message):
            del options["attachments"]
            await edit(**options)
        else:
            self._held.pop(posted, None)
            await edit(**options)
            self.note(posted, message)
