"""The pages of `/help`."""

from bot.cards import Field, Layout, Markup, bold, code, italic, joined, render
from bot.manual.pages import CommandView, StartView, TopicView
from bot.manual.topics import Option

_FIRST_STEPS = {
    "Roll now": {
        "/roll 65": "rolls against a percentage, with no set-up",
        "/roll 2D6+3": "rolls any dice",
    },
    "Set up a table": {
        "/campaign start": "makes you the GM",
        "/character import": "reads a player's sheet; or use /character create",
        "/roll Air": "then rolls from that sheet",
    },
    "Play a heroquest": {
        "/quest start": "(GM) picks one of /myth list, or names a new myth",
        "/quest join": "brings each player in",
        "/quest ceremony": "(GM) takes the party into the God Time",
        "/quest scene": "(GM) moves the story on, until /quest end",
    },
    "Other games": {
        "/help cult": "runs cults, season by season",
        "/help herowars": "plays D20 contests",
        "/help will": "plays Will and force",
    },
    "If you are stuck": {
        "/quest status": "shows who is being waited for",
        "/log": "shows what has happened",
        "/undo": "takes back the last action",
    },
}


@render.register
def _start(view: StartView) -> Layout:
    fields = [
        Field(heading, [joined(code(command), " ", does) for command, does in steps.items()])
        for heading, steps in _FIRST_STEPS.items()
    ]
    return Layout(
        "Godtime: first steps",
        ["Commands start things, and the buttons on each card carry them on."],
        [*fields, Field("Topics", [", ".join(topic.name for topic in view.topics)])],
        footer="Next: pick a topic below, or give /help a topic or a command",
    )


@render.register
def _topic(view: TopicView) -> Layout:
    topic = view.topic
    commands = [joined(bold(f"/{each.name}"), " ", each.description) for each in topic.commands]
    footer = "Next: pick a command below to see its options"
    return Layout(f"Help: {topic.name}", [italic(topic.description), *commands], footer=footer)


@render.register
def _command(view: CommandView) -> Layout:
    command = view.command
    return Layout(
        f"Help: /{command.name}",
        [command.description, code(command.usage)],
        [
            Field("Needs", [_option(each) for each in command.options if each.required]),
            Field("Optional", [_option(each) for each in command.options if not each.required]),
        ],
    )


def _option(option: Option) -> Markup:
    takes = italic(f"({option.takes})") if option.takes else ""
    return joined(bold(option.name), option.description, takes, by=" ")
