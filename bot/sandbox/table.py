"""The sandbox's table: what each seat sees there, and what it does."""

import re
import time
from base64 import b64decode
from collections.abc import Awaitable
from itertools import product, starmap
from typing import Any, NamedTuple

import discord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor

from bot.client import Godtime
from bot.cogs import every_command
from bot.forms.inputs import Input, inputs_of
from bot.sandbox import drawing, opening
from bot.sandbox.drawing import Data
from bot.sandbox.world import World
from rules import names
from rules.campaign.core import Caller
from rules.campaign.play_menu import overview
from rules.errors import NotFound, Refusal

_MESSAGES_SHOWN = 80
_MEMBER, _CHANNEL = discord.ComponentType.user_select, discord.ComponentType.channel_select


class SandboxSeat(NamedTuple):
    """A member, in the channel that they are looking at."""

    member: MemberActor
    channel: ChannelHandle

    def messages(self) -> list[discord.Message]:
        return self.channel.history(viewer=self.member)

    def commands(self) -> list[str]:
        return sorted(self.member.available_commands(self.channel))


class Table:
    """Plays the simulated server's channels, through the same actors that the tests use."""

    def __init__(self, env: Env, bot: Godtime, world: World, welcome: int) -> None:
        self._env, self._bot, self._world, self._welcome = env, bot, world, welcome
        self._members = {each.name: each for each in (world.gm, *world.players)}
        self._channels = {str(each.name): each for each in world.channels}
        self._outside: dict[int, dict[str, Any]] = {
            _MEMBER.value: self._members,
            _CHANNEL.value: self._channels,
        }
        self._forms: dict[int, InteractionResult] = {}
        self._first_seen: dict[int, Data] = {}
        self._cause = ""
        self._clock = time.monotonic()

    def seat(self, member: int, channel: int) -> SandboxSeat:
        return SandboxSeat(list(self._members.values())[member], self._world.channels[channel])

    async def look(self, seat: SandboxSeat) -> Data:
        """Let the simulated clock catch up, and say what a seat sees."""
        passed, self._clock = time.monotonic() - self._clock, time.monotonic()
        await self._env.advance_time(passed)
        mentions = {each.id: f"@{name}" for name, each in self._members.items()}
        mentions |= {each.id: f"#{name}" for name, each in self._channels.items()}
        for each in self._every_message():
            self._first_seen.setdefault(each.id, {"at": time.time(), "caused": self._cause})
        self._cause = ""
        shown, awaited = seat.messages()[-_MESSAGES_SHOWN:], await self._awaited(seat.channel)
        about = {name: every_command()[name].description for name in seat.commands()}
        return {
            "seat": list(self._members.values()).index(seat.member),
            "seats": [{"name": n, "awaited": m.id in awaited} for n, m in self._members.items()],
            "channels": list(self._channels),
            "messages": [drawing.message(m, mentions) | self._first_seen[m.id] for m in shown],
            "commands": [{"name": name, "about": text} for name, text in about.items()],
        }

    def _every_message(self) -> list[discord.Message]:
        seats = product(self._members.values(), self._world.channels)
        return [message for seat in starmap(SandboxSeat, seats) for message in seat.messages()]

    async def _awaited(self, channel: ChannelHandle) -> list[int]:
        gm = self._world.gm
        caller = Caller(gm.id, channel.id, gm.guild.id, (channel.id,))
        players = (await self._bot.campaigns.perform(caller, overview.awaited())).result
        return [gm.id if each is None else each for each in players]

    async def _act(self, seat: SandboxSeat, cause: str, act: Awaitable[InteractionResult]) -> Data:
        result, self._cause = await act, cause
        state = await self.look(seat)
        if result.modal:
            self._forms[seat.member.id] = result
            listed = {kind: list(named) for kind, named in self._outside.items()}
            state["form"] = drawing.modal(result.modal, listed)
        return state

    async def click(self, seat: SandboxSeat, message: str, control: str, value: str | None) -> Data:
        """Use a button or a menu. One that has just gone, as on a double click, does nothing."""
        card = next((each for each in seat.messages() if str(each.id) == message), None)
        rows = drawing.message(card, {})["rows"] if card else []
        item = next((each for row in rows for each in row if each["id"] == control), None)
        offered = [each["value"] for each in item.get("options", ())] if item else []
        if card is None or item is None or (value and value not in offered):
            return await self.look(seat)
        if card.id == self._welcome:
            seat = seat._replace(member=opening.seat_for(self._world, item["label"], seat.member))
        member = seat.member
        if value:
            return await self._act(
                seat, member.name, member.select(card, [value], custom_id=control)
            )
        return await self._act(seat, member.name, member.click(card, custom_id=control))

    async def submit(self, seat: SandboxSeat, values: Data) -> Data:
        opened, entered = self._forms[seat.member.id], Data()
        for box in (each["component"] for each in (opened.modal or {})["components"]):
            value, name = values.get(box["custom_id"]), box["custom_id"]
            if isinstance(value, dict):
                entered[name] = _file(value)
            elif value and box["type"] in self._outside:
                entered[name] = [self._outside[box["type"]][value]]
            elif value or ("options" not in box and "style" in box):
                entered[name] = [value] if "options" in box and isinstance(value, str) else value
        return await self._act(seat, seat.member.name, seat.member.submit_modal(opened, entered))

    async def type(self, seat: SandboxSeat, text: str, *, with_form: bool) -> Data:
        """Send a line such as `/roll 65 modifier:10`. If it lacks something, open its options."""
        usable = sorted(seat.commands(), key=len, reverse=True)
        line = " ".join(text.split()).removeprefix("/")
        command = next((each for each in usable if f"{line.lower()} ".startswith(f"{each} ")), None)
        if command is None:
            raise NotFound("That is no command. Try /play, or pick one from the list after a /.")
        inputs = inputs_of(command)
        parts = re.split(rf"(?:^| )({'|'.join(inputs) or '(?!)'}): ?", line[len(command) :].strip())
        first, *named = parts
        values = dict(zip(named[::2], named[1::2], strict=True))
        values |= {next(iter(inputs)): first} if first and inputs else {}
        lacking = any(
            each.parameter.required and name not in values for name, each in inputs.items()
        )
        if not (lacking or (with_form and inputs)):
            return await self.run(seat, command, values)
        boxes = [
            drawing.command_box(each, values.get(name, ""), list(self._picked_from(each)))
            for name, each in inputs.items()
        ]
        form = {"title": f"/{command}", "command": command, "boxes": boxes}
        return await self.look(seat) | {"form": form}

    async def run(self, seat: SandboxSeat, command: str, values: Data) -> Data:
        slash = seat.member.slash(seat.channel, command, **self._options(command, values))
        return await self._act(seat, f"{seat.member.name} used /{command}", slash)

    async def suggest(
        self, seat: SandboxSeat, command: str, option: str, typed: str, values: Data
    ) -> list[str]:
        relied_on = {name: values.get(name) for name in inputs_of(command)[option].depends_on}
        given = self._options(command, relied_on)
        found = await seat.member.autocomplete(seat.channel, command, option, typed, **given)
        return [each["name"] for each in found]

    def _picked_from(self, option: Input) -> dict[str, Any]:
        kind = {"user": _MEMBER, "channel": _CHANNEL}.get(option.parameter.type.name)
        return self._outside[kind.value] if kind else {}

    def _options(self, command: str, values: Data) -> Data:
        inputs = inputs_of(command)
        return {name: self._read(inputs[name], value) for name, value in values.items() if value}

    def _read(self, option: Input, value: Any) -> Any:
        kind, choices = option.parameter.type.name, option.parameter.choices
        if kind == "attachment":
            if not isinstance(value, dict):
                raise Refusal(
                    "A file can't be typed. Pick the command from the list, and choose one."
                )
            return _file(value)
        if kind in ("user", "channel", "role"):
            return names.pick(value.lstrip("@#"), self._picked_from(option), kind)
        if kind == "boolean":
            return names.pick(
                value, {"true": True, "false": False, "yes": True, "no": False}, "answer"
            )
        if choices:
            return names.pick(value, {each.name: each.value for each in choices}, option.name)
        return option.read(value)

    async def file(self, attachment: int) -> tuple[str, bytes]:
        files = (each for message in self._every_message() for each in message.attachments)
        if not (found := next((each for each in files if each.id == attachment), None)):
            raise NotFound("That file is gone.")
        return found.filename, await found.read()


def _file(upload: Data) -> tuple[str, bytes]:
    return upload["name"], b64decode(upload["data"])
