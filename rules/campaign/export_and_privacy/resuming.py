"""Going on with games whose channel is gone, or was left behind on another server."""

from rules.campaign.core import Act, Notice, Offer, View, gm_action, gm_query
from rules.campaign.quest import moving
from rules.errors import NotFound
from rules.store.rows import Rows

_OFFERED = 20


def elsewhere(act: Act) -> dict[int, str]:
    """Say what is running in the other channels that the caller can open, the latest first."""
    channels = Rows(act.connection, act.campaign.id).held_channels()
    others = [each for each in channels if each != act.caller.channel and act.may_open(each)][
        :_OFFERED
    ]
    return {each: moving.titles(act, moving.games(act, each)) for each in others}


@gm_query("custody.resuming.choose", outward=True)
def choose(act: Act) -> View:
    if not (running := elsewhere(act)):
        raise NotFound("Nothing is running in another channel. /quest status shows what is here.")
    offers = [Offer.of(title, bring(channel)) for channel, title in running.items()]
    lines = ["Each is running in another channel. Whichever you choose moves to this one."]
    return Notice("What goes on here?", lines, private=True, offers=offers)


@gm_action("custody.resuming.bring", outward=True)
def bring(act: Act, channel: int) -> None:
    if not (games := moving.games(act, channel)):
        raise NotFound("That has ended or moved. /campaign resume shows what is left.")
    moving.carry(act, channel)
    act.start_card(f"Moved here: {moving.titles(act, games)}")
    act.say("/quest status reposts whatever is waiting.")
