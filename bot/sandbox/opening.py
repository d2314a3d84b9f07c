"""What the sandbox opens with: a campaign made by real commands, and a welcome."""

from importlib.resources import files
from typing import Any

from simcord import Env, MemberActor

from bot.cards import Layout
from bot.cards.message import compose
from bot.home import pages
from bot.sandbox.world import World
from rules.campaign.core import NOTHING_MORE, Emphasis, Offer, command_form
from rules.campaign.guided import gathering

MYTH = "The Rain That Was Owed"
_CLAN = "Red Alder clan"
_HEROES = ("Kestrin", "Merrowyn", "Dorvath")
_CULTS = ("Voices of the High Wind", "Barley Mothers")
_RIVAL = "Grey Oath"
_TROUBLE = "Drought"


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
        await do(gm, "cult example", template=cult, owner=player, steward="steady")
    await do(gm, "cult example", template=_RIVAL, steward="warlike")
    await do(gm, "cult set details", cult=_RIVAL, region="Sartar")
    await do(gm, "community trouble", community=_CLAN, name=_TROUBLE, severity=1)
    await do(gm, "community events", enabled=True)


async def welcome(env: Env, world: World) -> None:
    """Post the welcome. Messages are not kept between runs, so a running quest is reposted too."""
    await world.gm.slash(world.backstage, "campaign settings", guided_quests=True)
    options = compose(_welcome()).for_sending()
    del options["ephemeral"]
    await env.bot.get_partial_messageable(world.table.id).send(**options)
    status = (await world.gm.slash(world.table, "quest status")).response
    if status and status.ephemeral:  # there is no quest
        env.backend.delete_message(world.table.id, status.id)


def _welcome() -> Layout:
    led = command_form("quest start", NOTHING_MORE, myth=MYTH, power=1, community=_CLAN)
    lines = [
        "This is the real bot, on a server of your own. Your clan has a drought, and the "
        f"{_RIVAL} is eyeing your cult. Play a myth as Kestrin to bring back the rain: Godtime "
        "tells it, and plays your two companions.",
        "",
        "To run a game, take the GM's seat at the top. A yellow ring shows whose turn it is, and "
        "/play shows all that a seat can do.",
    ]
    offers = [
        Offer.of("Play a guided quest", gathering.set_off_alone(MYTH, 2, _CLAN), Emphasis.MAIN),
        Offer.of("GM: start the same quest", led),
        Offer.of("What can I do?", pages.start()),
    ]
    return Layout(
        "Welcome to Godtime", lines, footer="Your campaign is kept between runs", offers=offers
    )
