"""Spells on a character in the mundane world: taking hold, running down, and ending."""

from rules.calendar import Date
from rules.campaign.characters import lookup
from rules.campaign.core import Act
from rules.campaign.mundane import healing, visibility
from rules.heroquest.quest import Quest
from rules.mundane.spells import MundaneSpell, RunningSpells
from rules.sheets.character import Character, Status


def take_hold(act: Act, target: Character, spell: MundaneSpell) -> None:
    if target.status is not Status.ACTIVE:
        return
    if spell.heals:
        healing.by_spell(act, target, spell.location, spell.points, spell.name)
    elif spell.rounds:
        act.save(lookup.part(act, RunningSpells, target.id).plus(spell))
        under = f"{target.name} is under"
        visibility.tell(act, target, f"{under} {spell}.", seen=f"{under} {spell.name}.")
    else:
        who = act.if_gm("GM", "table")
        act.say(f"{spell.name} takes hold on {target.name}. The {who} says what it does.")


def in_force(act: Act, target: Character) -> dict[str, str]:
    """List the spells on someone by name, with as much of each as the caller may know."""
    numbers, running = (
        visibility.sees_numbers(act, target),
        lookup.part(act, RunningSpells, target.id),
    )
    return {each.name: str(each) if numbers else each.name for each in running.each}


def _store(act: Act, running: RunningSpells) -> None:
    (act.save if running.each else act.delete)(running)


def lift(act: Act, target: int, name: str) -> None:
    _store(act, lookup.part(act, RunningSpells, target).without(name))


def run_down(act: Act, target: Character) -> None:
    """Count a round off the spells on someone."""
    running = lookup.part(act, RunningSpells, target.id)
    _store(act, running.after_round())
    for spell in (each for each in running.each if each.rounds <= 1):
        act.say(f"{target.name}'s {spell.name} ends.")


def end_with_the_day(act: Act, before: Date, after: Date) -> None:
    for running in act.all(RunningSpells):
        act.delete(running)


def end_at_the_crossing(act: Act, quest_id: int) -> None:
    quest = act.get(Quest, quest_id)
    for each in quest.party if quest.in_god_time or quest.scene.number == 1 else ():
        act.delete(RunningSpells(id=each))
