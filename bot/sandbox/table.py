"""The sandbox's table: what each seat sees there, and what it does."""

import re
import time
from base64 import b64decode
from collections.abc import Awaitable
from typing import Any

import discord
from simcord import Env, InteractionResult, MemberActor

from bot.client import Godtime
from bot.cogs import every_command
from bot.forms.inputs import Input, inputs_of
from bot.sandbox import drawing
from bot.sandbox.drawing import Data
from bot.sandbox.world import World
from rules import names
from rules.campaign.core import Caller
from rules.campaign.home import overview
from rules.errors import NotFound, Refusal

_MESSAGES_SHOWN = 80
_MEMBER, _CHANNEL = discord.ComponentType.user_select, discord.ComponentType.channel_select


class Table:
    """Plays the simulated server's one channel, through the same actors that the tests use."""

    def __init__(self, env: Env, bot: Godtime, world: World) -> None:
        self._env, self._bot, self._world = env, bot, world
        self._seats = {each.name: each for each in (world.gm, *world.players)}
        self._outside: dict[int, dict[str, Any]] = {
            _MEMBER.value: self._seats,
            _CHANNEL.value: {str(world.table.name): world.table},
        }
        self._forms: dict[int, InteractionResult] = {}
        self._first_seen: dict[int, Data] = {}
        self._cause = ""
        self._clock = time.monotonic()

    def seat(self, number: int) -> MemberActor:
        return list(self._seats.values())[number]

    async def look(self, seat: MemberActor) -> Data:
        """Let the simulated clock catch up, and say what a seat sees."""
        passed, self._clock = time.monotonic() - self._clock, time.monotonic()
        await self._env.advance_time(passed)
        world, now = self._world, time.time()
        mentions = {each.id: f"@{name}" for name, each in self._seats.items()}
        mentions[world.table.id] = f"#{world.table.name}"
        for each in self._every_message():
            self._first_seen.setdefault(each.id, {"at": now, "caused": self._cause})
        self._cause = ""
        shown = world.table.history(viewer=seat)[-_MESSAGES_SHOWN:]
        awaited, usable = await self._awaited(), sorted(seat.available_commands(world.table))
        return {
            "seats": [{"name": n, "awaited": s.id in awaited} for n, s in self._seats.items()],
            "messages": [drawing.message(m, mentions) | self._first_seen[m.id] for m in shown],
            "commands": [{"name": n, "about": every_command()[n].description} for n in usable],
        }

    def _every_message(self) -> list[discord.Message]:
        return [m for seat in self._seats.values() for m in self._world.table.history(viewer=seat)]

    async def _awaited(self) -> list[int]:
        world = self._world
        gm = Caller(world.gm.id, world.table.id, world.gm.guild.id, (world.table.id,))
        players = (await self._bot.campaigns.perform(gm, overview.awaited())).result
        return [world.gm.id if each is None else each for each in players]

    async def _act(self, seat: MemberActor, cause: str, act: Awaitable[InteractionResult]) -> Data:
        result, self._cause = await act, cause
        state = await self.look(seat)
        if result.modal:
            self._forms[seat.id] = result
            listed = {kind: list(named) for kind, named in self._outside.items()}
            state["form"] = drawing.modal(result.modal, listed)
        return state

    async def click(self, seat: MemberActor, message: str, control: str, value: str | None) -> Data:
        seen = self._world.table.history(viewer=seat)
        if not (card := next((each for each in seen if str(each.id) == message), None)):
            raise NotFound("That message is gone.")
        if value:
            return await self._act(seat, seat.name, seat.select(card, [value], custom_id=control))
        return await self._act(seat, seat.name, seat.click(card, custom_id=control))

    async def submit(self, seat: MemberActor, values: Data) -> Data:
        opened, entered = self._forms[seat.id], Data()
        for box in (each["component"] for each in (opened.modal or {})["components"]):
            value, name = values.get(box["custom_id"]), box["custom_id"]
            if isinstance(value, dict):
                entered[name] = _file(value)
            elif value and box["type"] in self._outside:
                entered[name] = [self._outside[box["type"]][value]]
            elif value or ("options" not in box and "style" in box):
                entered[name] = [value] if "options" in box and isinstance(value, str) else value
        return await self._act(seat, seat.name, seat.submit_modal(opened, entered))

    async def type(self, seat: MemberActor, text: str, *, with_form: bool) -> Data:
        """Send a line such as `/roll 65 modifier:10`. If it lacks something, open its options."""
        usable = sorted(seat.available_commands(self._world.table), key=len, reverse=True)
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

    async def run(self, seat: MemberActor, command: str, values: Data) -> Data:
        slash = seat.slash(self._world.table, command, **self._options(command, values))
        return await self._act(seat, f"{seat.name} used /{command}", slash)

    async def suggest(
        self, seat: MemberActor, command: str, option: str, typed: str, values: Data
    ) -> list[str]:
        relied_on = {name: values.get(name) for name in inputs_of(command)[option].depends_on}
        given = self._options(command, relied_on)
        found = await seat.autocomplete(self._world.table, command, option, typed, **given)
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
