"""Lays out the panels of a combat and of a contest."""

from bot.cards import Field, Layout, Line, bar, bold, italic, joined, render
from rules.campaign.challenges.combat_state import CombatView
from rules.campaign.challenges.common import ENDING_TONES
from rules.campaign.challenges.contests import ContestView
from rules.heroquest.combat import DAMAGE_KIND
from rules.heroquest.contests import ContestStep, Track
from rules.heroquest.endings import Ending
from rules.sheets.sheet import Vital
from rules.words import count, listed

_FOUGHT = {Vital.MP: "Violence, which costs MP", Vital.DP: "A trial of the mind, which costs DP"}


def _card(lines: list[Line], fields: list[Field], ending: Ending | None, footer: str) -> Layout:
    if ending is None:
        return Layout("", lines, fields, footer)
    return Layout("", [bold(ending.capitalize()), *lines], fields, tone=ENDING_TONES.get(ending))


@render.register
def _combat(view: CombatView) -> Layout:
    combat, vital = view.combat, view.combat.vital
    lines: list[Line] = [_FOUGHT[vital] + (f": round {combat.rounds}" if combat.rounds else "")]
    if combat.abilities:
        lines.append(f"It calls for {listed(combat.abilities, 'or')}.")
    if view.lead and view.lead_falters and not combat.ending:
        lines.append(f"{view.lead.name}'s roll at zero comes before the combat goes on.")
    own: list[Line] = []
    if view.lead and view.own:
        own.append(f"{vital} {bar(view.own.left, view.lead.sheet.maximum(vital))}")
        armour = f", armour {view.own.armour}" if view.own.armour else ""
        own.append(f"{DAMAGE_KIND[vital].capitalize()} damage {view.own.damage}{armour}")
    struck = f"Struck for {combat.dealt} in all" if combat.dealt else "Not yet struck"
    struck = f"{vital} {bar(*view.rival_left)}" if view.rival_left else struck
    fields = [
        Field(f"{view.lead.name} leads" if view.lead else "", [*own, *map(str, view.lead_spells)]),
        Field(view.foe, [struck, *map(str, view.foe_spells)]),
    ]
    other = "" if combat.abilities else "/combat roll or "
    return _card(lines, fields, combat.ending, f"Any other ability: {other}/combat help")


@render.register
def _contest(view: ContestView) -> Layout:
    track, measure = view.track, view.track.measure
    needed = "●" * track.successes + "○" * (measure.successes - track.successes)
    lines: list[Line] = [
        f"Successes {needed} {track.successes} of {measure.successes}",
        f"{count(track.attempts_left, 'attempt')} left of {measure.attempts}",
    ]
    steps = [_step(track, number, step, view.ending) for number, step in enumerate(view.steps)]
    fields = [Field(f"A {track.length} contest", steps)]
    named = not view.ending and (step := view.steps[track.step]) and step.abilities
    other = "" if named else "Any other ability: /contest roll. "
    return _card(lines, fields, view.ending, f"{other}To help: /assist")


def _step(track: Track, number: int, step: ContestStep | None, ending: Ending | None) -> Line:
    name = f"Step {number + 1}"
    if step is None:
        return joined(f"○ {name}: ", italic("hidden"))
    name += f": {step.text}" if step.text else ""
    name += f" ({listed(step.abilities, 'or')})" if step.abilities else ""
    if number == track.left_behind:
        return joined(f"✕ {name}, ", italic("left behind"))
    if number < track.step or ending is Ending.WON:
        return f"✓ {name}"
    return bold(f"➤ {name}") if not ending and number == track.step else f"○ {name}"
