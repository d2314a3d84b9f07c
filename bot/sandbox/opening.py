"""What the sandbox opens with: a campaign made by real commands, and a welcome."""

from importlib.resources import files
from typing import Any

from simcord import Env, MemberActor

from bot.cards import Field, Layout, Line, bold, code, joined
from bot.cards.message import compose
from bot.sandbox.world import World

MYTH = "The Rain That Was Owed"
_CLAN = "Red Alder clan"
_HEROES = ("Kestrin", "Merrowyn", "Dorvath")
_CULTS = ("Voices of the High Wind", "Barley Mothers")


async def set_up(world: World) -> None:
    async def do(member: MemberActor, command: str, /, **options: Any) -> None:
        answer = (await member.slash(world.backstage, command, **options)).response
        if not (answer and answer.embeds[0].title):  # only a refusal has no title
            raise RuntimeError(f"the sandbox's /{command} was refused")

    gm = world.gm
    await do(gm, "campaign start", name="The Red Alder Saga")
    await do(gm, "community set", name=_CLAN, followers=40, peers=560)
    for player, hero in zip(world.players, _HEROES, strict=True):
        sheet = files(__package__).joinpath("sheets", f"{hero.lower()}.md")
        await do(player, "character import", file=(sheet.name, sheet.read_bytes()))
        await do(gm, "hero set", points=3, character=hero)
    for player, cult in zip(world.players, _CULTS, strict=False):
        await do(gm, "cult example", template=cult, owner=player)


async def welcome(env: Env, world: World) -> None:
    """Post the guide. Messages are not kept between runs, so a running quest is reposted too."""
    await env.bot.get_partial_messageable(world.table.id).send(embed=compose(_guide()).embed)
    status = (await world.gm.slash(world.table, "quest status")).response
    if status and status.ephemeral:  # there is no quest
        env.backend.delete_message(world.table.id, status.id)


def _guide() -> Layout:
    def step(who: str, command: str, then: str) -> Line:
        return joined(bold(who), code(command), then, by=" ")

    quest = [
        step("1. GM:", "/quest start", f"{MYTH}, power 1"),
        step("2. Each player:", "/quest join", "or the Join button"),
        step("3. A player:", "/quest support", f"from the {_CLAN}"),
        step("4. GM:", "/quest ceremony", "then each player clicks Roll"),
        step("5. GM:", "/myth next", "for the challenge and the ways on"),
        step("6. Players:", "/roll", "or Roll; spend Hero Points if it fails"),
        step("7. A player:", "/hero sacrifice", "trades POW for a point"),
        step("8. GM:", "/quest end", "when the story is told"),
    ]
    return Layout(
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
                    step("", "/character import", "reads a sheet of your own"),
                    step(
                        "",
                        "/cult order",
                        "as Player 1 or 2, then the GM's /cult turn",
                    ),
                    step("", "/help", "explains the rest, and /undo takes back a slip"),
                ],
            ),
        ],
        footer="The campaign is kept between runs; --reset starts again",
    )
