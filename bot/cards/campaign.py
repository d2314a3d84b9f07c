"""Lays out a campaign's own card."""

from bot.cards import Field, Layout, Line, joined, mention, render
from bot.cards.pings import pace_lines
from rules.campaign.core import Emphasis, Offer
from rules.campaign.play_menu import starters
from rules.campaign.setup.starting import CampaignView


@render.register
def _campaign(view: CampaignView) -> Layout:
    settings = view.settings
    gms = joined(
        mention(settings.owner) if settings.owner else "",
        mention(settings.gm_role, "@&") if settings.gm_role else "",
        "whoever can manage the server",
        by=", ",
    )
    anyone = settings.players_start_quests or settings.no_gm
    guided = ["Any player may start a guided quest."] if anyone else []
    return Layout(
        view.campaign.name,
        [
            str(view.date),
            joined("Played in ", _place(view.campaign.place), f", {settings.style} style"),
        ],
        [
            Field("No GM. Looked after by" if settings.no_gm else "GM", [gms]),
            Field("Pace", [*pace_lines(settings), *guided]),
            Field("Also played", view.games.on),
            Field(
                "Also on this server", [joined(c.name, ": ", _place(c.place)) for c in view.others]
            ),
        ],
        footer="Everybody can type /play to see what they can do",
        offers=[Offer.of("Make a character", starters.choose(), Emphasis.MAIN)],
    )


def _place(place: int) -> Line:
    return mention(place, "#") if place else "the whole server"
