"""Lays out a character's runes, traits, ledger and powers, in Will and force."""

from bot.cards import Field, Layout, Line, bar, bold, code, italic, joined, render
from rules.campaign.will.ledgers import WillLedgerView
from rules.campaign.will.powers import PowersView
from rules.campaign.will.runes import RuneLine, RunesView
from rules.campaign.will.traits import PackagesView, TraitsView
from rules.will.runes import Affinity
from rules.will.trait_tests import efficiency
from rules.words import count, listed, number, signed


@render.register
def _runes(view: RunesView) -> Layout:
    plain = [each for each in view.lines if _untouched(each)]
    lines = [_rune(each) for each in view.lines if each not in plain]
    fields = [Field("Opposed runes that don't share 20 points", view.conflicts)]
    if plain:
        rest = f"Potential 10, factor 0, skill limit {plain[0].limit}"
        opposed = ", ".join(f"{each.rune} ({each.opposer or 'none'})" for each in plain)
        fields.append(Field("The rest, with what overcomes each", [rest, italic(opposed)]))
    method = f"Skill limits are in {view.options.scale}, by the {view.options.limit_method} method."
    footer = "/rune set changes a rune; /rune govern ties a skill to one"
    return Layout(f"{view.name}'s runes", [method, *lines], fields, footer)


def _untouched(line: RuneLine) -> bool:
    return line.affinity == Affinity() and not (line.presence or line.skills)


def _rune(line: RuneLine) -> Line:
    notes = [
        f"Overcome by {line.opposer or 'none'}",
        f"skill limit {line.limit}" + (f" for {listed(line.skills)}" if line.skills else ""),
        f"presence {number(line.presence)}" if line.presence else "",
        f"{count(line.bound, 'factor')} bound" if line.bound else "",
    ]
    first = joined(bold(line.rune), str(line.affinity), by=": ")
    return joined(first, italic("; ".join(filter(None, notes))), by="\n")


@render.register
def _traits(view: TraitsView) -> Layout:
    traits = view.traits
    lines: list[Line] = []
    for pair in traits.pairs.items():
        texts = {each: f"{each} {number(traits[each])}" for each in pair}
        lines.append(
            joined(
                *(bold(t) if each in traits.package else t for each, t in texts.items()), by=" / "
            )
        )
    worship = [f"Package, in bold: {listed(traits.package)}", f"Efficiency {efficiency(traits)}%"]
    fields = [Field(f"{traits.rank.capitalize()} of {traits.god}", worship)] if traits.god else []
    return Layout(
        f"{view.name}'s traits", lines, fields, "/trait roll tests one; /trait set moves one"
    )


@render.register
def _ledger(view: WillLedgerView) -> Layout:
    ledger, will = view.ledger, sum(row.amount for row in view.rows)
    rows = [
        joined(code(signed(row.amount)), row.reason, "↩" if row.reversible else "", by=" ")
        for row in view.rows
    ]
    presence = [f"{rune} {number(value)}" for rune, value in ledger.presence.items() if value]
    lines: list[Line] = [bold(f"Will {number(will)}"), *ledger.flags()]
    lines += [f"Spirit {bar(ledger.spirit(will), will)}"] if will > 0 else []
    fields = [Field("The ledger", rows), Field(f"Glory {number(ledger.glory)}", presence)]
    key = "↩ lasts only while its cause does. " * any(row.reversible for row in view.rows)
    return Layout(
        f"{view.name}'s Will", lines, fields, key + view.if_gm("The GM writes here with /ledger")
    )


@render.register
def _powers(view: PowersView) -> Layout:
    powers = view.powers
    fields = [
        Field(
            power.name,
            [
                f"A {power}",
                f"{power.will_paid} Will paid; {count(power.factors, 'factor')} bound",
                *power.particulars(),
            ],
        )
        for power in powers.held
    ]
    sites = [f"{rune}, at {site}" for rune, site in powers.sites.items()]
    lines = [] if powers.held else ["None yet." + view.if_gm(" The GM offers one with /force buy.")]
    lines += [count(powers.player_points, "player point")] if powers.player_points else []
    footer = "/force use takes part of a power's force, or shares it out"
    return Layout(f"{view.name}'s powers", lines, [*fields, Field("Direct access", sites)], footer)


@render.register
def _packages(view: PackagesView) -> Layout:
    lines = [
        joined(bold(f"{name}:"), " ", listed(traits))
        for name, traits in view.favoured.items()
        if traits
    ]
    footer = view.if_gm("The GM adds more with /trait package and /trait favour")
    return Layout("Gods' packages and runes' traits", lines, footer=footer)
