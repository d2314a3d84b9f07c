"""The living world's balance: five years of stewards and events, played 1,000 times over."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from rules.calendar import Date, Season
from rules.cults import founding
from rules.cults.cult import Cult, Temperament
from rules.cults.tables import Action
from rules.cults.templates import TEMPLATES
from rules.cults.turn import is_sacred
from rules.dice import Dice
from rules.heroquest import troubles
from rules.heroquest.community import Folk
from rules.saga import answering, content, drawing
from rules.saga.state import ClanNeighbour, Heritage, SagaState, SeenDilemmas
from rules.world import event_files, happenings, season
from rules.world.happenings import EventOutlook, Sort

RUNS = 1_000
YEARS = 5
_RIVAL = Cult(id=50, name="Rival", specials=(Action.WARFARE,), steward=Temperament.WARLIKE)
_CLAN = Folk(id=99, name="A clan", followers=40, peers=760)


def run(runs: int = RUNS) -> list[str]:
    return [*_in_peace(runs), *_at_war(runs)]


def _ready_made() -> list[Cult]:
    return [
        founding.established(cult).but(id=number, steward=Temperament.STEADY)
        for number, cult in enumerate(TEMPLATES.values(), 1)
    ]


class _Stewards:
    """Gives each dilemma its cautious answer, as when nobody else answers."""

    def __init__(self) -> None:
        self.heritages, self.seen, self.answered = {}, SeenDilemmas(), 0

    def answer(self, us, cults: Sequence[Cult], date: Date, dice: Dice):
        others = tuple(
            ClanNeighbour(id=each.id, name=each.name) for each in cults if each.id != us.id
        )
        heritage = self.heritages.get(us.id) or Heritage(id=us.id)
        state = SagaState(
            date=date,
            community=us,
            heritage=heritage,
            seen=self.seen,
            others=others,
            myths=("A myth",),
        )
        openings = drawing.comes_outside_a_saga(dice)
        if posed := drawing.draw(state, content.dilemmas(), dice, openings=openings):
            state = answering.settle(state, posed, posed.dilemma.cautious, dice).state
            self.heritages[us.id], self.seen = state.heritage, state.seen
            self.answered += 1
        return state.community


def _play(cults: Sequence[Cult], folk: Sequence[Folk], dice: Dice, tally: Counter) -> set[int]:
    """Play the years as the bot does with no GM, and return the ids of the cults that last."""
    date, outlook, grave = Date(), EventOutlook(on=True), False
    stewards = _Stewards()
    for number in range(1, YEARS * len(Season) + 1):
        answered = stewards.answered
        cults, folk = (
            [stewards.answer(each, cults, date, dice) for each in group] for group in (cults, folk)
        )
        everyone, sacred = [*cults, *folk], is_sacred(date)
        outlook = happenings.draw(outlook, event_files.shipped(), everyone, ["A myth"], date, dice)
        ordered = season.with_proposals(cults, season.proposals(cults, everyone, date))
        result = season.resolve(ordered, folk, (), outlook.brewing, number, date, dice)
        for omen in (each.what for each in outlook.brewing if each.what.sort is Sort.OMEN):
            outlook = outlook.but(omen=omen, omen_year=date.year + 1)
        grave |= any(troubles.is_grave(each.troubles) for each in result.folk)
        passed = [each.after_season(dice, sacred=sacred) for each in result.folk]
        cults, folk = [each for each in result.cults if not each.ended], [f for f, _ in passed]
        silent = not result.news and answered == stewards.answered
        tally.update(turns=1, silent=silent, years=sacred, grave=sacred and grave)
        date, grave = date.next_season(), grave and not sacred
    return {cult.id for cult in cults}


def _in_peace(runs: int) -> Iterator[str]:
    """All six in one world, with a clan. The two Arkati cults feud, which no steward can help."""
    cults, tally, lasted = _ready_made(), Counter(), Counter()
    for seed in range(runs):
        lasted.update(_play(cults, [_CLAN], Dice(Random(seed)), tally))
    yield f"Steady cults in peace that last {YEARS} years: {_shares(lasted, cults, runs)}"
    yield f"Turns with no news: {tally['silent'] / tally['turns']:.1%}"
    yield "Years in which an unhelped clan has a trouble of 3 or more: " + (
        f"{tally['grave'] / tally['years']:.1%}"
    )


def _at_war(runs: int) -> Iterator[str]:
    """Each of the six in turn, beside a rival with its numbers and the default modifiers."""
    cults, lasted = _ready_made(), Counter()
    rounds = -(-runs // len(cults))
    for seed in range(rounds * len(cults)):
        cult = cults[seed % len(cults)]
        alike = {
            name: getattr(cult, name) for name in ("members", "funds", "mythic", "size", "region")
        }
        lasted.update(
            _play([cult, _RIVAL.but(**alike)], [], Dice(Random(seed)), Counter()) - {_RIVAL.id}
        )
    yield f"Steady cults beside a warlike rival that last: {_shares(lasted, cults, rounds)}"


def _shares(lasted: Counter, cults: Sequence[Cult], runs: int) -> str:
    each = ", ".join(f"{cult.name} {lasted[cult.id] / runs:.1%}" for cult in cults)
    return f"{lasted.total() / runs / len(cults):.1%} ({each})"
