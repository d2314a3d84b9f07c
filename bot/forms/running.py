"""Answers a click or a submitted form with the next question, or by running the command."""

from dataclasses import replace
from typing import Any

import discord

from bot.callers import Interaction
from bot.cards.custom_ids import Address
from bot.cogs import every_command
from bot.delivery import answering
from bot.forms import asking
from bot.forms.filling import Filling
from bot.forms.inputs import OUTSIDE, inputs_of
from bot.options import OneOf
from bot.play import play
from rules.campaign.core import Request
from rules.campaign.core.forms import Outside


async def go_on(interaction: Interaction, address: Address, answers: dict[str, str] | None) -> None:
    bot, (command, *words) = interaction.client, map(str, address.args)

    async def request() -> Request[Any]:
        filling = Filling.read(command, words, bot.memory, interaction.user.id)
        filling = _answered(interaction, filling, answers) if answers else filling
        return asking.next_step(filling, bot.memory, answers is None)

    # The step and the command share one delivery, and so one deadline for the first answer.
    async with answering(interaction):
        if ready := await play(interaction, request, campaign=address.campaign, page=address.page):
            await _run(interaction, command, ready.values)


def _answered(interaction: Interaction, filling: Filling, answers: dict[str, str]) -> Filling:
    inputs, picked, entered = inputs_of(filling.command), {**filling.picked}, {**filling.entered}
    asked, to_type = filling.asked, [each for each in filling.to_type if each not in answers]
    kinds = _kinds_of_box(interaction.data)
    for name, answer in answers.items():
        if name == asking.MORE:
            asked = (*(asked or ()), *filter(None, answer.split(",")))
        elif name.startswith(asking.FLAGS):
            picked |= {flag: str(flag in answer.split(",")) for flag in name.split()[1:]}
        elif not answer.strip() and not inputs[name].parameter.required:
            picked[name] = ""
        elif kind := OUTSIDE.get(inputs[name].parameter.type):
            entered[name] = _outside(interaction, kind, answer)
        elif kinds[name] == discord.ComponentType.text_input.value:
            entered[name] = answer.strip()
        elif asking.OTHER in answer.split(","):
            to_type.append(name)
        else:
            picked[name] = answer
    return replace(filling, picked=picked, entered=entered, asked=asked, to_type=tuple(to_type))


def _kinds_of_box(data: Any) -> dict[str, int]:
    boxes = (label["component"] for label in data.get("components", ()))
    return {box["custom_id"]: box["type"] for box in boxes}


def _outside(interaction: Interaction, kind: Outside, picked: str) -> object:
    if kind is not Outside.FILE:
        return discord.Object(picked)
    data: Any = interaction.data
    state = interaction.client._connection
    return discord.Attachment(data=data["resolved"]["attachments"][picked], state=state)


async def _run(interaction: Interaction, name: str, values: dict[str, Any]) -> None:
    command: Any = every_command()[name]
    arguments = {}
    for option in (each for each in inputs_of(name).values() if each.name in values):
        value = values[option.name]
        if isinstance(option.transformer, OneOf):
            value = await option.transformer.transform(interaction, value)
        arguments[option.parameter.name] = value
    await command.callback(command.binding, interaction, **arguments)
