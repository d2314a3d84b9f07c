"""What the sandbox opens with: a campaign made by real commands, and a welcome."""

from importlib.resources import files
from typing import Any

from simcord import Env, MemberActor

from bot.cards import Card, Field, Line, bold, code, joined
from bot.cards.message import compose
from bot.sandbox.world import World

MYTH = "The Test of Winds"
_CLAN = "Red Alder clan"
_HEROES = ("Kestrin", "Merrowyn", "Dorvath")


async def prepare(world: World) -> None:
    """Set up a campaign, unless there is one from an earlier run."""
    if not await _try(world, world.gm, "campaign show"):
        await _set_up(world)


async def _set_up(world: World) -> None:
    async def do(member: MemberActor, command: str, /, **options: Any) -> None:
        if not await _try(world, member, command, **options):
            raise RuntimeError(f"the sandbox's /{command} was refused")

    gm = world.gm
    await do(gm, "campaign start", name="The Red Alder Saga")
    await do(gm, "community set", name=_CLAN, followers=40, peers=560)
    for player, hero in zip(world.players, _HEROES, strict=True):
        sheet = files(__package__).joinpath("sheets", f"{hero.lower()}.md")
        await do(player, "character import", file=(sheet.name, sheet.read_bytes()))
        await do(gm, "hero set", points=3, character=hero)


async def _try(world: World, member: MemberActor, command: str, /, **options: Any) -> bool:
    """Whether a command was carried out: a refusal is the only card without a title."""
    answer = (await member.slash(world.backstage, command, **options)).response
    return bool(answer and answer.embeds[0].title)


async def welcome(env: Env, world: World) -> None:
    """Post the guide. Messages are not kept between runs, so a running quest is reposted too."""
    await env.bot.get_partial_messageable(world.table.id).send(embed=compose(_guide()).embed)
    status = (await world.gm.slash(world.table, "quest status")).response
    if status and status.ephemeral:  # there is no quest
        env.backend.delete_message(world.table.id, status.id)


def _guide() -> Card:
    def step(who: str, command: str, then: str) -> Line:
        return joined(bold(who), code(command), then, by=" ")

    quest = [
        step("1. GM:", "/quest start", f"with the myth {MYTH} and power 2."),
        step("2. Each player:", "/quest join", ""),
        step("3. A player:", "/quest support", f"asks the {_CLAN} for help."),
        step("4. GM:", "/quest ceremony", "and a click on Roll for everyone."),
        step("5. Player 1:", "/roll Air", "and, if it fails, spend Hero Points on its card."),
        step("6. GM:", "/quest scene", "moves on. Try /quest damage too."),
        step("7. A player:", "/hero sacrifice", "gives up POW for a Hero Point."),
        step("8. GM:", "/quest end", "brings everyone home."),
    ]
    return Card(
        "Welcome to Godtime",
        [
            "This is the real bot on a simulated server. You play everyone: switch seats with "
            "“Viewing as” above, and type / below for commands."
        ],
        [
            Field("Your first quest", quest),
            Field(
                "Then",
                [
                    step("", "/character import", "reads a sheet of your own."),
                    step("", "/cult order", "and /cult turn play a season for the two cults."),
                    step("", "/help", "explains the rest, and /undo takes back a slip."),
                ],
            ),
        ],
        footer="The campaign is kept between runs; godtime sandbox --reset starts again",
    )
