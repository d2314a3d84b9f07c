"""Lays out the pages of `/help`."""

from bot.cards import Field, Layout, Line, Markup, bold, code, italic, joined, render
from bot.cards.text import command_link
from bot.manual.pages import AnswerView, CommandView, StartView, TopicView
from bot.manual.topics import Command, Option
from rules.glossary import GlossaryTerm

_PLAYERS_STEPS = {
    "roll": "rolls an ability, a percentage or dice",
    "quest status": "shows the party, and who is being waited for",
    "undo": "takes back a slip",
}
_GMS_STEPS = {
    "quest start": "begins a myth of the library, or one of your own",
    "call": "asks the players for a roll",
    "cult turn": "resolves a season",
    "campaign games": "turns on Hero Wars, or Will and force",
    "undo": "takes back the last action here, whoever made it",
}


@render.register
def _start(view: StartView) -> Layout:
    steps = _GMS_STEPS if view.for_gm else _PLAYERS_STEPS
    usual = "set up a campaign and run it" if view.for_gm else "make a character and play"
    return Layout(
        f"Godtime, for {'the GM' if view.for_gm else 'a player'}",
        [joined(command_link("play"), f" is all that you need to {usual}. Buttons do the rest.")],
        [Field("Short cuts", [joined(command_link(n), " ", does) for n, does in steps.items()])],
        footer="Ask /help in your own words, such as “what is DP?”",
        links_commands=True,
    )


@render.register
def _answer(view: AnswerView) -> Layout:
    lines: list[Line] = [*view.texts, *map(_explained, view.terms), *map(_listed, view.commands)]
    return Layout(view.title, lines, links_commands=True)


def _explained(term: GlossaryTerm) -> Markup:
    return joined(bold(f"{term.title}:"), " ", term.line)


def _listed(command: Command) -> Markup:
    return joined(command_link(command.name), " ", command.description)


@render.register
def _topic(view: TopicView) -> Layout:
    topic = view.topic
    lines = [*map(_explained, view.terms), italic(topic.description), *map(_listed, topic.commands)]
    footer = f"The GM has {view.hidden} more" if view.hidden else ""
    return Layout(f"Help: {topic.name}", lines, footer=footer, links_commands=True)


@render.register
def _command(view: CommandView) -> Layout:
    command = view.command
    return Layout(
        f"Help: /{command.name}",
        [*map(_explained, view.terms), _listed(command), code(command.usage)],
        [
            Field("Needs", [_option(each) for each in command.options if each.required]),
            Field("Optional", [_option(each) for each in command.options if not each.required]),
        ],
        links_commands=True,
    )


def _option(option: Option) -> Markup:
    takes = italic(f"({option.takes})") if option.takes else ""
    return joined(bold(option.name), option.description, takes, by=" ")
