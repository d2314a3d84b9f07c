"""A season's quest for the saga's clan, in a myth that is picked from a list."""

from rules import names
from rules.campaign.core import Act, Form, Offer, PickList, View, action, query
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.myths import library, quest_start
from rules.campaign.quest import party
from rules.campaign.saga import loading, members
from rules.errors import NotAllowed
from rules.myths.myth import Myth
from rules.words import listed


def _check(act: Act) -> None:
    if not library.may_start_guided(act):
        raise NotAllowed("Players start no quests here.", if_gm="Ask the GM for one.")
    party.check_vacant(act)


@query("saga.quest.ask")
def ask(act: Act) -> View:
    state = loading.of_the_saga(act)
    _check(act)
    titles = library.titles(act)[:MAX_OPTIONS]
    myths = [myth for each in titles if (myth := library.pick(act, each).myth).is_all_d100]
    suffered = {each.kind for each in state.community.troubles}
    walked = {names.fold(each.myth) for each in state.heritage.walked}

    def merit(myth: Myth) -> tuple[bool, bool, int]:
        return names.fold(myth.name) in walked, suffered.isdisjoint(myth.mends), myth.power or 1

    options = {
        each.name: f"{each.name}\nPower {each.power or 1}. Mends {listed(each.mends) or 'nothing'}"
        + ". Walked before" * (names.fold(each.name) in walked)
        for each in sorted(myths, key=merit)
    }
    about = "A new myth that ends well adds to readiness"
    box = PickList("Myth", options, next(iter(options), ""), about=about)
    return Form(Offer.of("A quest for the clan", start()), [box])


@action("saga.quest.start")
def start(act: Act, myth: str = "") -> None:
    clan = loading.of_the_saga(act).community
    _check(act)
    found = library.pick(act, myth).myth
    quest_start.start(found.name, found.power or 1, community=clan.name, guided=True).run(act)
    if hero := members.hero_of(act, act.caller.user):
        with act.on_one_card():
            act.try_as(act.caller.user, lambda: party.join(hero.id).run(act))
