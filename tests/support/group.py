"""A group at play, through Discord's bare payloads: for a bot that is not on simcord."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from tests.support import payloads

Payload = dict[str, Any]

_SHEET = f"""\
STR 14 CON 13 SIZ 13 DEX 15 INT 12 POW 15 CHA 14
Runes: Air 85%, Earth 30%, Water 20%, Movement 70%, Stasis 30%, Truth 55%, Illusion 45%
Passions: {", ".join(f"Loyalty (clan {letter}) 60%" for letter in "ABCDEFGH")}
Skills: Worship 65%, {", ".join(f"Lore ({a}{b}) 40%" for a in "ABCDE" for b in "klmnpqrs")}
"""
"""As long as an experienced adventurer's."""


@dataclass(frozen=True)
class Group:
    """`answer` delivers an interaction, and gives the message that it is answered with."""

    answer: Callable[[Payload], Awaitable[Payload]]
    server: int = payloads.SERVER

    @property
    def gm(self) -> int:
        return self.server + 100

    @property
    def players(self) -> range:
        return range(self.gm + 1, self.gm + 4)

    def command(self, member: int, name: str, /, **options: Any) -> Payload:
        return payloads.command(member, name, server=self.server, **options)

    def click(self, member: int, card: Payload, label: str) -> Payload:
        return payloads.click(member, card, label, server=self.server)

    async def must(self, interaction: Payload) -> Payload:
        card = await self.answer(interaction)
        assert not payloads.is_refusal(card), card
        return card

    async def seat(self) -> None:
        """A campaign, and a full sheet for each player."""
        await self.must(self.command(self.gm, "campaign start", name="Dragon Pass"))
        for number, player in enumerate(self.players):
            form = await self.must(self.command(player, "character import"))
            texts = (_SHEET, f"Hero {number}")
            await self.must(payloads.submit(player, form, *texts, server=self.server))

    async def cross(self) -> None:
        """Take the party into a quest's first scene."""
        start = self.command(self.gm, "quest start", myth="A Test", power=2, supporters=1_000)
        await self.must(start)
        for player in self.players:
            await self.must(self.command(player, "quest join"))
        card = await self.must(self.command(self.gm, "quest ceremony", modifier=100))
        for player in self.players:
            await self.must(self.click(player, card, "Roll"))
