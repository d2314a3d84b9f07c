"""Making a clan with no GM. Its numbers are fixed, so that nobody grants themselves a host."""

from rules.campaign.characters import table, table_channel
from rules.campaign.core import Act, Form, Offer, TextBox, View, action, query
from rules.campaign.without_gm import access
from rules.campaign.world import communities
from rules.errors import Refusal
from rules.heroquest.community import Community, Folk
from rules.model import NAME_LIMIT

FOLLOWERS, PEERS = 20, 480


def has_room(act: Act) -> bool:
    """Say whether there are fewer clans than players."""
    return len(act.ids(Folk)) < max(1, len(table.players(act)))


def _check(act: Act) -> None:
    access.require_player(act)
    if not has_room(act):
        raise Refusal("With no GM, a campaign has at most one clan for each player.")


@query("no_gm.ask_clan")
def ask(act: Act) -> View:
    _check(act)
    about = f"As in your heroes' Passions. It has {FOLLOWERS} Followers and {PEERS} Peers"
    name = TextBox("Name", "Hiording clan", about=about, limit=NAME_LIMIT)
    return Form(Offer.of("Make a clan", make()), [name])


@action("no_gm.make_clan")
def make(act: Act, name: str = "") -> None:
    _check(act)
    if taken := next(filter(None, (act.named(kind, name) for kind in Community.family())), None):
        raise Refusal(f"There is already a community called “{taken.name}”. Choose another name.")
    table_channel.go(act)
    with act.acting_for(None):
        communities.define(name, FOLLOWERS, PEERS).run(act)
