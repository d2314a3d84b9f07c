"""A gift's terms, the wager on it, and the power that the two give."""

import re
from collections.abc import Sequence

from rules.d100.check import Term
from rules.errors import Refusal
from rules.heroquest.contests import MEASURES, ContestStep, Length
from rules.heroquest.gifts import Binding, Rune
from rules.model import Frozen, Name, Text
from rules.rounding import divided_up
from rules.sheets.abilities import Kind
from rules.sheets.sheet import Sheet, Vital

MAX_STAKES = 10
THEFT = -2
LESSER_RUNE = -2

# Each full so much of an ability, and the power that it adds.
_RATES = {
    Kind.SKILL: (20, 1),
    Kind.RUNE: (20, 2),
    Kind.PASSION: (20, 2),
    Kind.CHARACTERISTIC: (1, 2),
}

_SEPARATOR = re.compile(r"[,;\n+](?![^(]*\))|(?<=[0-9%])\s+and\s+|\s+and\s+(?=[0-9]+%?\s)")
_AMOUNT_LAST = re.compile(r"(?P<name>.*?[^\s:=0-9.−-])[\s:=]*(?P<amount>[0-9]{1,4})\s*%?")
_AMOUNT_FIRST = re.compile(r"(?P<amount>[0-9]{1,4})\s*%?\s+(?:of\s+)?(?P<name>.+)")


class GiftTerms(Frozen):
    """A gift's terms, set by the GM. With no `length` the challenge is a combat over `vital`."""

    name: Name
    source: Name
    """The god who gives it, or the victim whom it is stolen from."""
    stolen: bool = False
    rune: Rune | None = None
    binding: Binding = Binding.NONE
    description: Text = ""
    prize: Text = ""
    length: Length | None = None
    vital: Vital = Vital.MP
    steps: tuple[ContestStep, ...] = ()
    abilities: tuple[Name, ...] = ()
    """The only abilities that the challenge may be met with; any, if there are none."""
    guardian: Name | None = None
    """Who opposes the challenge, if not the source."""
    unique: bool = False
    """Whether it is won only once in a campaign."""


class Stake(Frozen):
    """An amount of one ability that is wagered."""

    ability: Name
    kind: Kind
    amount: int

    @property
    def worth(self) -> int:
        each, power = _RATES[self.kind]
        return self.amount // each * power

    def __str__(self) -> str:
        return f"{self.amount} {self.ability}"


def usual_stakes(sheet: Sheet) -> list[Stake]:
    """Suggest wagers: some of each of the best Runes and Passions, or 1 of a characteristic."""
    best = sorted(sheet.abilities(Kind.RUNE, Kind.PASSION), key=lambda each: -each.value)[:8]
    amounts = [(each, amount) for each in best for amount in (20, 40)]
    amounts += [(each, 1) for each in sheet.abilities(Kind.CHARACTERISTIC)]
    stakes = (
        Stake(ability=a.name, kind=a.kind, amount=n) for a, n in amounts if n <= sheet.losable(a)
    )
    return [each for each in stakes if not _SEPARATOR.search(each.ability)]


def rising_stakes(sheet: Sheet, least: int) -> list[Stake]:
    """Suggest wagers that each add more power than the last, and the first at least `least`.

    They are of the best skill, Passion, Rune and characteristic, as far as those can bear them.
    """
    stakes = list[Stake]()
    for kind in (Kind.SKILL, Kind.PASSION, Kind.RUNE, Kind.CHARACTERISTIC):
        each, power = _RATES[kind]
        amount = each * divided_up(stakes[-1].worth + 1 if stakes else max(1, least), power)
        best = max(sheet.abilities(kind), key=sheet.losable, default=None)
        if best and amount <= sheet.losable(best):
            stakes.append(Stake(ability=best.name, kind=kind, amount=amount))
    return stakes


def read_stakes(text: str, sheet: Sheet) -> tuple[Stake, ...]:
    """Read a wager such as `Air 40, STR 2`, or `60 of Listen and 2 STR`."""
    stakes: dict[str, Stake] = {}
    for part in filter(None, map(str.strip, _SEPARATOR.split(text))):
        if not (found := _AMOUNT_LAST.fullmatch(part) or _AMOUNT_FIRST.fullmatch(part)):
            raise Refusal(f"I can't read “{part}”. Write a wager such as “Air 40, STR 2”.")
        name, kind, _ = sheet.ability(found["name"])
        amount = int(found["amount"]) + (stakes[name].amount if name in stakes else 0)
        stakes[name] = Stake(ability=name, kind=kind, amount=amount)
    if not 0 < len(stakes) <= MAX_STAKES:
        raise Refusal(f"A wager is of 1 to {MAX_STAKES} abilities, such as “Air 40, STR 2”.")
    check_stakes(list(stakes.values()), sheet)
    return tuple(stakes.values())


def check_stakes(stakes: Sequence[Stake], sheet: Sheet) -> None:
    for stake in stakes:
        ability = sheet.exactly(stake.ability)
        most = sheet.losable(ability) if ability else 0
        if stake.amount > most:
            raise Refusal(f"At most {most} of {stake.ability} can be wagered, not {stake.amount}.")
        if not stake.worth:
            raise Refusal(f"{stake} adds no power: it takes a full {_RATES[stake.kind][0]}.")


def forfeited(sheet: Sheet, stakes: Sequence[Stake]) -> Sheet:
    for stake in stakes:
        if ability := sheet.exactly(stake.ability):
            sheet = sheet.lowered(ability, stake.amount)
    return sheet


def power_terms(
    power_factor: int, terms: GiftTerms, stakes: Sequence[Stake] = (), *, lesser_rune: bool = False
) -> list[Term]:
    """List the terms that add up to a gift's power before doubling."""
    if lesser_rune and not (terms.stolen and terms.rune):
        raise Refusal("Only a stolen gift that has a Rune can be tied to a lesser one.")
    parts = {
        f"{terms.length} contest": MEASURES[terms.length].gift_modifier if terms.length else 0,
        "stolen": THEFT * terms.stolen,
        "lesser Rune": LESSER_RUNE * lesser_rune,
        "wager": sum(stake.worth for stake in stakes),
    }
    modifiers = (Term(label=label, value=value) for label, value in parts.items() if value)
    return [Term(label="Power factor", value=power_factor), *modifiers]


def power(parts: Sequence[Term], binding: Binding) -> int:
    total = sum(term.value for term in parts)
    if total < 1:
        raise Refusal(f"That wager leaves the gift {1 - total} short of a power of 1. Wager more.")
    return total * binding.factor
