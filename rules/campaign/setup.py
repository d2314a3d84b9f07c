"""Starting a campaign, and its settings."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import names
from rules.calendar import FIRST_YEAR, Date
from rules.campaign.core import Act, View, action, gm_action, query
from rules.campaign.core.settings import Clock, Settings
from rules.d100.levels import Style
from rules.errors import NotAllowed, Refusal
from rules.model import NAME_LIMIT
from rules.store import campaigns
from rules.store.campaigns import WHOLE_SERVER, Campaign
from rules.store.journal import State

MAX_CAMPAIGNS = 50
"""On one server."""


@dataclass(frozen=True)
class CampaignView(View):
    """The campaign of this channel, and where the server's others are played."""

    campaign: Campaign
    settings: Settings
    date: Date
    others: Sequence[Campaign]


@action
def start(
    act: Act,
    name: str,
    place: int | None = None,
    style: Style = Style.HEROQUEST,
    gm_role: int | None = None,
    year: int = FIRST_YEAR,
) -> View:
    place = free_place(act, place)
    act.enter(campaigns.create(act.connection, act.caller.server or 0, place, _named(name)))
    act.save(Settings(owner=act.caller.user, gm_role=gm_role, style=style))
    act.save(Clock(date=Date.of(year)))
    act.state = State.FINAL
    act.say(f"The campaign {act.campaign.name} begins.")
    return _view(act)


def free_place(act: Act, place: int | None) -> int:
    """Where the caller may put a new campaign.

    Unless it is placed, a server's first covers all of it, and a later one this channel.
    """
    server = act.caller.server
    if server is None:
        raise Refusal("A campaign lives on a server. Start it in one of its channels.")
    existing = campaigns.of_server(act.connection, server)
    if len(existing) >= MAX_CAMPAIGNS:
        raise Refusal(f"A server can hold {MAX_CAMPAIGNS} campaigns. Delete one first.")
    if place is not None:
        _check_placing(act, existing)
    elif _played_here(act):
        raise Refusal(
            f"{act.campaign.name} is already played here. Start another in a channel of its own."
        )
    place = place or (act.caller.places[0] if existing else WHOLE_SERVER)
    _check_free(existing, place)
    return place


def _played_here(act: Act) -> bool:
    if not act.in_campaign:
        return False
    opening, channels = act.journal.find(1), {act.caller.channel, act.caller.places[0]}
    return bool(opening and opening.channel in channels) or any(
        map(act.journal.latest_in, channels)
    )


def _check_placing(act: Act, others: list[Campaign]) -> None:
    """A campaign that is placed takes those channels from the one that covered them."""
    runs_server = act.in_campaign and act.campaign.place == WHOLE_SERVER and act.is_gm
    if others and not (runs_server or act.caller.manages_server):
        raise NotAllowed(
            "With several campaigns here, only the GM of the server-wide one, or someone who "
            "can manage the server, chooses where one is played."
        )


def _check_free(existing: list[Campaign], place: int) -> None:
    if taken := next((each for each in existing if each.place == place), None):
        where = "covers this server" if place == WHOLE_SERVER else "is played there"
        raise Refusal(f"{taken.name} already {where}. Choose another channel or category.")


def _named(name: str) -> str:
    if not 0 < len(name.strip()) <= NAME_LIMIT:
        raise Refusal(f"Give the campaign a name of 1 to {NAME_LIMIT} characters.")
    return name.strip()


@gm_action
def configure(
    act: Act, style: Style | None = None, gm_role: int | None = None, no_gm_role: bool = False
) -> View:
    if style:
        act.update(act.settings, style=style)
        act.say(f"D100 is now rolled in the {style} style.")
    if gm_role or no_gm_role:
        act.update(act.settings, gm_role=None if no_gm_role else gm_role)
        act.say("No role makes a GM now." if no_gm_role else "The GM's role is changed.")
    return _view(act)


@gm_action
def rename(act: Act, name: str) -> View:
    return _rewrite(act, act.campaign._replace(name=_named(name)), "The campaign is renamed.")


@action
def bind(act: Act, place: int | None, name: str | None = None) -> View:
    """Move a campaign to a channel or category or, with none, to the whole server."""
    existing = campaigns.of_server(act.connection, act.caller.server or 0)
    if name:
        act.enter(names.pick(name, {each.name: each for each in existing}, "campaign"))
    act.require_gm()
    _check_placing(act, [each for each in existing if each.id != act.campaign.id])
    _check_free(existing, place or WHOLE_SERVER)
    return _rewrite(act, act.campaign._replace(place=place or WHOLE_SERVER), "The campaign moves.")


def _rewrite(act: Act, campaign: Campaign, news: str) -> View:
    campaigns.update(act.connection, campaign)
    act.enter(campaign)
    act.state = State.FINAL
    act.say(news)
    return _view(act)


@query
def show(act: Act) -> View:
    return _view(act)


def _view(act: Act) -> CampaignView:
    campaign = act.campaign
    others = [
        c for c in campaigns.of_server(act.connection, campaign.server) if c.id != campaign.id
    ]
    return CampaignView(campaign, act.settings, act.date, others)
