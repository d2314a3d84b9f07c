"""A cult's ledgers, which are open to its owner and the GM at any later time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import tags
from rules.campaign.core import Act, Download, Offer, View, query
from rules.campaign.cults import access
from rules.campaign.cults.access import Which
from rules.cults.cult import Cult
from rules.cults.ledger import Ledger, LedgerEntry, Stock, season_of
from rules.errors import NotFound
from rules.files.csv_out import write_csv
from rules.files.naming import file_name

_HEADER = (
    *("Turn", "Date", "Entry", "Working"),
    *("Members change", "Funds change", "Mythic change"),
    *("Members", "Funds", "Mythic"),
)


@dataclass(frozen=True)
class CultLedgerView(View):
    """A cult's ledger for one turn, if it has had one. `since` has any later entries."""

    cult: Cult
    ledger: Ledger | None
    since: Sequence[LedgerEntry]


@dataclass(frozen=True)
class ReportView(View):
    """The ledgers of several cults for one turn."""

    accounts: Sequence[tuple[Cult, Ledger]]


@query("cults.ledgers.ledger")
def ledger(act: Act, which: Which = None, turn: int | None = None) -> CultLedgerView:
    """Show a cult's ledger for one turn: by default the newest."""
    cult = access.controlled(act, which)
    kept = act.ids(Ledger, tags.cult(cult.id))
    wanted = kept[-1:] if turn is None else act.ids(Ledger, tags.turn(cult.id, turn))
    if turn is not None and not wanted:
        raise NotFound(f"{cult.name} had no part in turn {turn}. Leave out “turn” for its newest.")
    at = kept.index(wanted[0]) if wanted else 0
    offers = [
        Offer.of(label, leaf(cult.id, act.get(Ledger, kept[to]).turn))
        for label, to in (("Earlier turn", at - 1), ("Later turn", at + 1))
        if 0 <= to < len(kept)
    ]
    return CultLedgerView(
        cult,
        act.get(Ledger, wanted[0]) if wanted else None,
        cult.entries if wanted == kept[-1:] else (),
        private=True,
        offers=[*offers, Offer.of("All turns as CSV", as_csv(cult.id))],
        again=ledger(cult.id, turn),
    )


@query("cults.ledgers.leaf")
def leaf(act: Act, cult: int, turn: int) -> View:
    """Show another turn's ledger on the same card."""
    return replace(ledger(cult, turn).run(act), in_place=True)


@query("cults.ledgers.report")
def report(act: Act, turn: int) -> View:
    """Report what a turn did to the caller's cults or, for the GM, to all."""
    cults = act.ids(Cult, None if act.is_gm else tags.owner(act.caller.user))
    found = (act.first(Ledger, tags.turn(cult, turn)) for cult in cults)
    accounts = [(act.get(Cult, each.cult), each) for each in found if each]
    if not accounts:
        raise NotFound(f"No cult of yours had a part in turn {turn}. /cult found starts one.")
    if len(accounts) == 1:
        return ledger(accounts[0][0].id, turn).run(act)
    accounts.sort(key=lambda account: account[1].id)
    offers = [
        Offer.of(cult.name, ledger(cult.id, turn), menu="Open a ledger") for cult, _ in accounts
    ]
    return ReportView(accounts, private=True, offers=offers, again=report(turn))


@query("cults.ledgers.as_csv")
def as_csv(act: Act, which: Which = None) -> View:
    cult = access.controlled(act, which)
    table = write_csv([_HEADER, *_rows(cult, act.all(Ledger, tags.cult(cult.id)))])
    files = {file_name(f"{cult.name} ledger", "csv"): table}
    lines = ["Every entry of every turn, with the balance after it."]
    return Download(f"{cult.name}: ledger", files, lines, private=True)


def _rows(cult: Cult, ledgers: Sequence[Ledger]) -> Iterator[tuple[str | int, ...]]:
    parts: list[tuple[int | str, str, Sequence[LedgerEntry]]]
    parts = [(each.turn, season_of(each.date), each.entries) for each in ledgers]
    parts.append(("", "Since the last turn", cult.entries))
    balance = ledgers[0].opening if ledgers else cult.opening
    yield "", "", "Opening balance", "", "", "", "", *_columns(balance)
    for turn, date, entries in parts:
        for entry in entries:
            balance = balance.plus(entry)
            # After a semicolon, a sign would have to be guarded as the start of a formula.
            working = entry.working.replace(";", ",")
            yield turn, date, entry.text, working, *_columns(entry), *_columns(balance)


def _columns(stock: Stock) -> tuple[int, int, int]:
    return stock.members, stock.funds, stock.mythic
