"""Naming a community's gift as its ward against a kind of trouble."""

from rules import tags
from rules.campaign.core import Act, Form, Offer, PickList, View, action, query
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.world import communities
from rules.cults.cult import Cult
from rules.errors import NotFound, Refusal
from rules.events import Topic
from rules.heroquest.community import Community
from rules.heroquest.gifts import CommunityGift
from rules.heroquest.trouble_kinds import TroubleKind


def possible_wards(act: Act, holder: Community) -> list[CommunityGift]:
    """List the gifts that the caller may name as wards. Only the GM can name one anew."""
    keeps_it = holder.owner == act.caller.user if isinstance(holder, Cult) else act.settings.no_gm
    held = act.all(CommunityGift, tags.community(holder.id)) if keeps_it or act.is_gm else []
    return [each for each in held if act.is_gm or each.id not in holder.wards][-MAX_OPTIONS:]


def _unnamed(act: Act, community: Community) -> dict[str, str]:
    if gifts := possible_wards(act, community):
        return {str(each.id): each.gift.name for each in gifts}
    raise NotFound(f"{community.name} holds no gift that you can name as a ward.")


@query("living.ask_ward")
def ask_ward(act: Act, whose: int) -> View:
    gifts = _unnamed(act, communities.get(act, whose))
    about = "New troubles of that kind are 1 less severe"
    boxes = [
        PickList("The gift", gifts, next(iter(gifts))),
        PickList("Wards off", {each.name: each.value for each in TroubleKind}, about=about),
    ]
    return Form(Offer.of("Name a ward", name_ward(whose)), boxes)


@action("living.ward")
def name_ward(act: Act, whose: int, gift: str = "", kind: str = "") -> None:
    community = communities.get(act, whose)
    gifts = _unnamed(act, community)
    if gift not in gifts or kind not in TroubleKind.__members__:
        raise Refusal("Pick one of the community's gifts, and a kind of trouble.")
    act.update(community, wards={**community.wards, int(gift): TroubleKind[kind]})
    act.start_card(f"A ward for {community.name}")
    act.say(f"{gifts[gift]} now wards {community.name} against {TroubleKind[kind]}.", Topic.NEWS)
