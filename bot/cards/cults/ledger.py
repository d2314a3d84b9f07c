"""Lays out one cult's ledger in full, or a turn's report on several cults."""

from bot.cards import Field, Layout, Line, bold, code, italic, joined, render
from rules.campaign.core import View
from rules.campaign.cults.ledgers import CultLedgerView, ReportView
from rules.cults.cult import Cult
from rules.cults.ledger import Ledger, LedgerEntry, season_of

_ITEMISED = 3
"""The most cults whose entries a report shows."""


@render.register
def _ledger(view: CultLedgerView) -> Layout:
    cult, ledger = view.cult, view.ledger
    lines = _itemised(ledger) if ledger else [f"No turn yet. It began with {cult.opening}."]
    since = [*map(_entry, view.since), bold(f"Now: {cult.stock}")] if view.since else []
    title = f"turn {ledger.turn}, {season_of(ledger.date)}" if ledger else "ledger"
    return Layout(f"{cult.name}: {title}", lines, [Field("Since then", since)], _footer(view))


def _itemised(ledger: Ledger) -> list[Line]:
    entries = map(_entry, ledger.entries)
    return [bold(f"Opening: {ledger.opening}"), *entries, bold(f"Closing: {ledger.closing}")]


def _entry(entry: LedgerEntry) -> Line:
    told = joined(f"• {entry.text}", entry.as_change, by=" → ")
    return joined(told, code(entry.working), by="\n")


@render.register
def _report(view: ReportView) -> Layout:
    in_full, (_, first) = len(view.accounts) <= _ITEMISED, view.accounts[0]
    fields = [
        Field(_heading(cult), _itemised(ledger) if in_full else _summary(ledger))
        for cult, ledger in view.accounts
    ]
    return Layout(f"Ledgers: turn {first.turn}, {season_of(first.date)}", (), fields, _footer(view))


def _heading(cult: Cult) -> str:
    return f"{cult.name} (dissolved)" if cult.ended else cult.name


def _summary(ledger: Ledger) -> list[Line]:
    change = ledger.closing.less(ledger.opening).as_change or "none"
    return [str(ledger.closing), italic(f"Change: {change}")]


def _footer(view: View) -> str:
    return f"For the cult's player{view.if_gm(' and the GM')}. /cult ledger opens any turn again"
