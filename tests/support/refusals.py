"""Refuses each request that Discord refuses, or that does harm there, where simcord is kinder.

It stands between the bot and simcord in every test, so timers are held to it as clicks are. A
request that it refuses fails the test, however well the bot takes that.
"""

import json
import re

from simcord.backend.errors import BackendError

from tests.support.shortcuts import copy_payload

_MIB = 2**20
_QUICK_BYTES = 200_000
_FORM_SUBMITTED = 5
_MESSAGE, _UPDATE, _CHOICES, _FORM = 4, 7, 8, 9
_PRIVATE_THREAD = 12
_PRIVATE, _COMPONENTS_V2 = 1 << 6, 1 << 15
_ARCHIVED, _MALFORMED = 50083, 50035
_OUR_OWN_FAULT = {_MALFORMED, 40060, 10015, 10062, 50027}
"""Of simcord's own refusals: past a limit, answered twice, or answered too late."""
_sound_commands = []
"""The lists of commands that have passed. Nearly every test sends the same one."""


class Refused(BackendError):
    def __init__(self, why, code=_MALFORMED):
        super().__init__(400, code, why)


def need(condition, why):
    if not condition:
        raise Refused(why)


class Doorman:
    """Takes the place of simcord's `dispatch`. `refused` lists what it has turned away."""

    def __init__(self, dispatch):
        self._dispatch = dispatch
        self.refused = []

    def __call__(self, backend, method, path, **request):
        injected = bool(backend.faults)
        try:
            _check(backend, method, path, request.get("json"), request.get("files") or ())
            return self._dispatch(backend, method, path, **request)
        except BackendError as error:
            if isinstance(error, Refused) or (error.code in _OUR_OWN_FAULT and not injected):
                self.refused.append(f"{method} {path}: {error}")
            raise


def _check(backend, method, path, body, files):
    match method, path.strip("/").split("/"):
        case "PUT", ["applications", *_, "commands"]:
            _check_commands(body)
        case "POST", ["interactions", number, _, "callback"]:
            _check_answer(backend, backend.interactions[int(number)], body, files)
        case "POST", ["webhooks", _, token]:
            interaction = backend.interaction_by_token(token)
            need(interaction.responded, "a follow-up needs a first answer")
            _check_new(backend, interaction.channel_id, body, files)
        case "PATCH" | "DELETE", ["webhooks", _, token, "messages", which]:
            interaction = backend.interaction_by_token(token)
            message = interaction.message_id if which == "@original" else int(which)
            own = message and message in (interaction.message_id, *interaction.followup_ids)
            need(own, "a token edits only its original and the messages sent with it")
            if method == "PATCH":
                _check_edit(backend, interaction.channel_id, message, body, files)
        case "POST", ["channels", channel, "messages"]:
            need(len(str(body.get("nonce", ""))) <= 25, "a nonce is too long")
            _check_new(backend, int(channel), body, files)
        case "PATCH", ["channels", channel, "messages", message]:
            _check_edit(backend, int(channel), int(message), body, files)


def _check_answer(backend, interaction, body, files):
    kind, data = body["type"], body.get("data") or {}
    need(not interaction.responded, "it has had its first answer, or a defer")
    need(sum(map(_size, files)) < _QUICK_BYTES, "a large upload counts against the 3 seconds")
    if kind == _FORM:
        need(interaction.type != _FORM_SUBMITTED, "a form can't be answered with a form")
    elif kind == _CHOICES:
        _check_choices(data["choices"])
    elif kind == _MESSAGE:
        _check_new(backend, interaction.channel_id, data, files)
    elif kind == _UPDATE:
        _check_edit(backend, interaction.channel_id, interaction.source_message_id, data, files)


def _check_new(backend, channel, body, files):
    """Sending unarchives a thread, unless it is locked, which the bot can't always know."""
    _check_message(backend, channel, body, files)
    words = re.sub(r"<@\d+>|[, ]", "", content := body.get("content") or "")
    need(words or not content, "a notification would show a bare mention")
    if (thread := _thread(backend, channel)) and not (body.get("flags") or 0) & _PRIVATE:
        if thread.locked:
            raise BackendError(403, _ARCHIVED, "Thread is locked")
        if thread.archived:
            backend.edit_channel(channel, {}, thread_metadata={"archived": False})


def _check_edit(backend, channel, message, body, files):
    _check_message(backend, channel, body, files)
    posted = backend.messages.get(channel, {}).get(message)
    if (thread := _thread(backend, channel)) and posted and not posted.is_ephemeral:
        if thread.archived:
            raise Refused("a message in an archived thread can't be edited", _ARCHIVED)
        if thread.locked:
            raise BackendError(403, _ARCHIVED, "Thread is locked")


def _thread(backend, channel):
    return channel in backend.channels and backend.channels[channel].thread_metadata


def _check_message(backend, channel, body, files):
    sizes = list(map(_size, files))
    need(len(sizes) <= 10 and max(sizes, default=0) <= 10 * _MIB, "too many files, or too large")
    need(sum(sizes) <= 25 * _MIB, "a message's files are too large together")
    need(not (body.get("flags") or 0) & _COMPONENTS_V2, "it could never hold an embed again")
    place = backend.channels.get(channel)
    if place and place.type == _PRIVATE_THREAD:
        there = (each for each in backend.interactions.values() if each.channel_id == channel)
        inside = {*place.thread_members, *(each.user_id for each in there)}
        mentioned = set(map(int, re.findall(r"(?<!\\)<@(\d+)>", json.dumps(body))))
        need(mentioned <= inside, "a mention adds its target to a private thread")


def _size(file):
    return file.fp.getbuffer().nbytes


def _check_choices(choices):
    need(len(choices) <= 25, "more than 25 choices")
    texts = (str(each[part]) for each in choices for part in ("name", "value"))
    need(all(0 < len(text) <= 100 for text in texts), "a choice is empty or too long")


def _check_commands(commands):
    if commands in _sound_commands:
        return
    need(len(commands) <= 100, "more than 100 commands")
    for command in commands:
        need(_characters(command) <= 8_000, f"/{command['name']} is past 8,000 characters")
    _sound_commands.append(copy_payload(commands))


def _characters(part):
    """Check a command or an option, and count what it adds to the command's total."""
    name, about = part["name"], part.get("description", "")
    options, choices = part.get("options", ()), part.get("choices", ())
    need(len(name) <= 32 and len(about) <= 100 and len(options) <= 25, f"{name} is past a limit")
    _check_choices(choices)
    listed = sum(len(each["name"]) + len(str(each["value"])) for each in choices)
    return len(name) + len(about) + listed + sum(map(_characters, options))
