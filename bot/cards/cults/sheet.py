"""Lays out a cult as its owner sees it, and as its rivals do."""

from collections import Counter
from collections.abc import Iterator

from bot.cards import Field, Layout, Line, bold, italic, joined, mention, render
from rules.campaign.core import View
from rules.campaign.cults.roster import CultView, Repute, ReputeView
from rules.cults import tables
from rules.cults.cult import Cult
from rules.cults.tables import BAD_FATE, SPECIALS
from rules.events import Tone
from rules.heroquest.support import RESEARCH_PER_WEEK
from rules.words import count, listed, signed


def run_by(owner: int | None, view: View) -> Line:
    return mention(owner) if owner else view.if_gm("the GM", "Godtime")


def _about(view: View, owner: int | None, *facts: str | None) -> Line:
    return joined(*filter(None, facts), joined("Run by ", run_by(owner, view)), by=" · ")


@render.register
def _cult(view: CultView) -> Layout:
    cult = view.cult
    about = _about(view, cult.owner, cult.god, cult.holy_place, cult.region)
    band = tables.band(cult.members)
    moving = f", moving to {band}" if band != cult.size and not cult.ended else ""
    size = f"Size {cult.size}{moving} (Mythic lost each year)"
    fields = [
        Field("At risk", view.risks),
        Field("Troubles", [*map(str, cult.troubles), *view.wrongs] * cult.is_living),
        Field("Modifiers", [", ".join(_modifiers(cult))]),
        Field("Special actions", [f"{s}: upkeep {SPECIALS[s].upkeep:,}" for s in cult.specials]),
        Field("Buildings", list(map(str, cult.buildings))),
        Field("Items", [", ".join(_items(cult))]),
        Field("Heroes", list(_heroes(view))),
        Field("For quests", list(_backing(cult))),
        Field("Known", [*_difficulties(view), *cult.dossiers.values()]),
    ]
    return Layout(
        cult.name,
        [about, bold(str(cult.stock)), size, *_state(view)],
        fields,
        "/cult found can found it again"
        if cult.ended
        else "Next: /cult order" + view.if_gm(", then the GM's /cult turn"),
        Tone.DISASTER if cult.ended else None,
    )


def _state(view: CultView) -> Iterator[str]:
    cult = view.cult
    if cult.ended:
        yield f"Dissolved through {cult.ended}."
        return
    ordered, actions = cult.ordered(sacred=view.sacred), cult.actions(sacred=view.sacred)
    yield f"{ordered:,} of {count(actions, 'action')} ordered for this turn."
    if view.steward:
        yield f"Its steward is {view.steward}, and fills the rest."
    if cult.fledgling:
        yield "Newly founded: no upkeep or attrition in this turn. Begin with a HeroQuest."
    if cult.has_bad_fate:
        yield f"A bad fate: {signed(BAD_FATE)} on this turn's D20, D10 and D8 action rolls."


def _modifiers(cult: Cult) -> Iterator[str]:
    yield from (f"{action} {signed(by)}" for action, by in cult.modifiers.items() if by)
    if cult.escape:
        yield f"Escape {signed(cult.escape)}"
    if cult.wealth != 100:
        yield f"Gather Funds ×{cult.wealth / 100:g}"


def _items(cult: Cult) -> Iterator[str]:
    for item, copies in Counter(map(str, cult.items)).items():
        yield f"{item} ×{copies}" if copies > 1 else item


def _heroes(view: CultView) -> Iterator[str]:
    cult, names = view.cult, view.characters
    if members := [names[each] for each in cult.initiates if each in names]:
        yield f"Members: {listed(members)}"
    for hero, converts in cult.converts.items():
        if hero in names:
            yield f"{names[hero]} has {count(min(converts, cult.members), 'Follower')} in it"
    for hero, share in cult.honours.items():
        if hero in names:
            yield f"Honours {names[hero]}: {share}%, {count(cult.worshippers(hero), 'worshipper')}"


def _backing(cult: Cult) -> Iterator[str]:
    if cult.sponsoring:
        yield f"Sponsoring {count(len(cult.sponsoring), 'quest')} now"
    yield from (f"Will sponsor {myth}" for myth in cult.sponsorships)
    for myth, weeks in cult.research.items():
        yield f"Research +{RESEARCH_PER_WEEK * weeks} for {myth or 'its next quest'}"


def _difficulties(view: CultView) -> Iterator[str]:
    return (f"{target.name}: difficulty {target.difficulty}" for target in view.scouted)


@render.register
def _reputes(view: ReputeView) -> Layout:
    if not view.cults:
        return Layout(
            view.title,
            ["None yet. Use /cult found" + view.if_gm(", or the GM's /cult add or example.", ".")],
        )
    footer = "Players see no rival's numbers, unless Gather Knowledge finds them out"
    return Layout(view.title, fields=[_repute(view, each) for each in view.cults], footer=footer)


def _repute(view: View, cult: Repute) -> Field:
    about = _about(view, cult.owner, cult.god, cult.region)
    built = [f"Has built {listed(cult.buildings)}"] if cult.buildings else []
    troubled = [f"Suffers from {listed(map(str, cult.troubles))}"] if cult.troubles else []
    heading = f"{cult.name} (dissolved)" if cult.dissolved else cult.name
    return Field(heading, [about, *built, *troubled, *map(italic, cult.intelligence)])
