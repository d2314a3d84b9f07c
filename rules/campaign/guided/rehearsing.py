"""`/myth rehearse`: how a myth is likely to go, for the GM alone. It changes nothing."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice

from rules import tags
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Notice, Offer, View, command_form, gm_query, job
from rules.campaign.core.campaigns import Job, Outcome
from rules.campaign.core.settings import Settings
from rules.campaign.guided import companions, rehearsal
from rules.campaign.guided.rehearsal import Staging, Tally
from rules.campaign.myths import library
from rules.campaign.techniques import figures
from rules.heroquest import companions as typical_heroes
from rules.heroquest.figures import Figure
from rules.heroquest.techniques import Repertoire
from rules.model import ABSENT, Record
from rules.myths.memory import LastingChange
from rules.myths.myth import Myth
from rules.myths.reader import Shelved
from rules.sheets.character import GM_RUN, Character, Hero, Status
from rules.sheets.sheet import Vital

RUNS = 100
SECONDS = 13
"""After this it reports on the runs that it has, so that the whole answer takes under 15."""
MAX_HEROES = 6
_TYPICAL_PARTY = 3
_TURN_SECONDS = 0.7
"""How long it keeps a worker before other servers' work may go first."""
_REPORT_SECONDS = 2


@dataclass(frozen=True)
class RehearsalView(View):
    """What a myth's runs came to, and with whom."""

    myth: Myth
    power: int
    heroes: Sequence[str]
    typical: bool
    tally: Tally
    wanted: int
    """The runs that it set out to play."""


@gm_query("guided.stage")
def set_the_stage(act: Act, name: str, power: int, typical: bool) -> tuple[Staging, bool]:
    """Copy what a rehearsal needs, and say whether its heroes are made up."""
    file = library.pick(act, name)
    myth = library.guidable(file.myth)
    own = [] if typical else _campaigns_heroes(act)
    kept: list[Record] = [*act.all(Figure), *act.all(LastingChange, tags.myth(myth.name))]
    foes = {foe.name for station in myth.stations for foe in station.opponents}
    kept += {foe.id: foe for name in foes if (foe := act.named(Character, name, GM_RUN))}.values()
    ids = count(act.campaign.last_id + 1)
    for player, hero in enumerate(own or _typical(act, myth), ABSENT + 1):
        known = act.find(Repertoire, hero.id) if hero.id else None
        kept += [known] if known else []
        kept.append(hero.but(id=hero.id or next(ids), owner=player, sheet=hero.sheet.rested()))
    kept += [
        Shelved(id=next(ids), file=file.but(source="")),
        Settings(style=act.settings.style),
    ]
    return Staging(myth, power, tuple(kept)), not own


def _campaigns_heroes(act: Act) -> list[Character]:
    """List the party of this channel's quest, or else the players' first characters."""
    quest = lookup.quest_here(act)
    ids = quest.party if quest and quest.party else sorted(act.names(Character).values())
    heroes = (act.get(Character, each) for each in ids)
    played = (
        c
        for c in heroes
        if c.owner and c.status is Status.ACTIVE and not companions.is_companion(c)
    )
    return list(islice((c for c in played if all(map(c.sheet.maximum, Vital))), MAX_HEROES))


def _typical(act: Act, myth: Myth) -> Iterator[Character]:
    wanted = [role.figure or "" for role in myth.roles] + [""] * _TYPICAL_PARTY
    points = Hero(points=typical_heroes.HERO_POINTS, maximum=typical_heroes.HERO_POINTS)
    for name, figure in zip(typical_heroes.NAMES, wanted[:_TYPICAL_PARTY], strict=False):
        sheet = typical_heroes.sheet_for(figures.find(act, figure))
        yield Character(name=name, sheet=sheet, hero=points)


@job("guided.rehearse")
async def rehearse(work: Job, name: str, power: int, typical: bool = False) -> Outcome[View]:
    began = reported = time.perf_counter()
    staged = await work.perform(set_the_stage(name, power, typical))
    (stage, made_up), tally = staged.result, Tally()
    title = f"Rehearsing {stage.myth.name}"
    await work.report(Notice(title, [f"0 of {RUNS} runs"]))
    while tally.runs < RUNS and (left := began + SECONDS - time.perf_counter()) > 0:
        seeds = range(tally.runs, RUNS)
        tally.add(await work.compute(rehearsal.play, stage, seeds, min(left, _TURN_SECONDS)))
        if time.perf_counter() - reported > _REPORT_SECONDS and tally.runs < RUNS:
            reported = time.perf_counter()
            await work.report(Notice(title, [f"{tally.runs} of {RUNS} runs"]))
    heroes = [each.name for each in stage.records if isinstance(each, Character) and each.owner]
    again = Offer.of("At another power…", command_form("myth rehearse", myth=stage.myth.name))
    view = RehearsalView(
        stage.myth, power, heroes, made_up, tally, RUNS, private=True, offers=[again]
    )
    return Outcome(view, [view], campaign=staged.campaign)
