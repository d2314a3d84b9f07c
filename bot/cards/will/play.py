"""Lays out a task, a fight, and a spell before it is cast, in Will and force."""

from bot.cards import Field, Layout, Line, bar, bold, code, italic, joined, render
from rules.campaign.will.pulses import FightView
from rules.campaign.will.spells import SpellView
from rules.campaign.will.tasks import TaskView
from rules.d100.check import Term, summed
from rules.will.combat import Fighter, Side
from rules.will.difficulty import Stance, spelt
from rules.will.planes import Place
from rules.will.skills import Skill
from rules.will.wizardry import FAILURE_MP
from rules.words import number, percent


@render.register
def _task(view: TaskView) -> Layout:
    task, trial, progress = view.task, view.trial, view.task.progress
    done = bar(progress.points, progress.goal) if progress.goal else f"Progress {progress.points}"
    lines: list[Line] = [bold(done)]
    if trial:
        where = f" {task.place}" if task.place != Place() else ""
        burdens = {"Armour": task.armour, "Upkeep": progress.upkeep}
        stance = f", {task.stance}" if task.stance is not Stance.FLAT else ""
        lines += [
            f"Difficulty {task.difficulty}{where}: {spelt(trial.dice) or 'no roll'}{stance}",
            code(summed(trial.terms)),
            " · ".join(f"{name} {value}" for name, value in burdens.items() if value),
        ]
    chances = [f"{stance} {percent(chance)}" for stance, chance in view.chances.items()]
    if len(set(view.chances.values())) == 1:
        chances = [f"{percent(view.chances[task.stance])}, in any stance"]
    odds = Field("Chance of a positive total", [" · ".join(chances)] if chances else [])
    return Layout("", fields=[Field("", [line for line in lines if line]), odds])


@render.register
def _fight(view: FightView) -> Layout:
    fight = view.fight
    when = f"Pulse {fight.pulse}, SR {fight.rank}" if fight.pulse else "Before the first pulse"
    fields = [
        Field(
            f"The {side}",
            [_fighter(view, who) for who, each in enumerate(fight.fighters) if each.side is side],
        )
        for side in Side
    ]
    veiled = fight.place.secret and not view.in_full
    ground = f"Fought {fight.place}" if veiled else f"Difficulty {fight.difficulty}, {fight.place}"
    return Layout("", fields=[Field("", [joined(bold(when), ground, by="\n")]), *fields])


def _fighter(view: FightView, who: int) -> Line:
    fight, fighter = view.fight, view.fight.fighters[who]
    if not fighter.standing:
        return joined(fighter.name, italic("withdrawn" if fighter.withdrawn else "down"), by=": ")
    if who not in view.known:
        return joined(bold(fighter.name), "hurt" if fighter.damage else "unhurt", by=": ")
    health = bar(fighter.hit_points - fighter.damage, fighter.hit_points)
    target = None if fight.over else fight.target_of(who)
    plans = [
        f"next on SR {fighter.next_rank}" if fighter.next_rank and fight.due else "",
        "" if target is None else f"at {fight.fighters[target].name}",
        str(fighter.tactics),
        _arms(fighter) if view.in_full else "",
    ]
    first = joined(bold(fighter.name), health, by=" ")
    return joined(first, italic(", ".join(filter(None, plans))), by="\n")


def _arms(fighter: Fighter) -> str:
    def rated(skill: Skill) -> str:
        return skill.name if skill.value is None else str(skill.value)

    return (
        f"attack {rated(fighter.attack)}, parry {rated(fighter.parry)}, SR {fighter.strike_rank}, "
        f"{fighter.weapon or 'no weapon'}, armour {fighter.armour}"
    )


@render.register
def _spell(view: SpellView) -> Layout:
    casting, spell = view.casting, view.casting.spell
    parts = [Term(label=label, value=value) for label, value in spell.parts().items()]
    lines: list[Line] = [bold(f"Difficulty {number(spell.difficulty)}"), code(summed(parts))]
    if view.veiled:
        hidden = view.if_gm(
            "The GM alone knows the chance and the time", "The chance and the time are hidden"
        )
        lines.append(f"{hidden}. Extra SR: {casting.extra}.")
    else:
        lines += [
            bold(f"Chance {casting.real_chance}%, in {casting.strike_ranks} SR"),
            code(casting.working),
        ]
    shirt = "With a shirt, it lasts twice as long" if casting.clothed else "Without a shirt"
    lines += [
        bold(f"Cost {number(casting.mp)} MP"),
        f"A failure costs {FAILURE_MP} MP. {shirt}. Range {casting.reach}.",
    ]
    return Layout(f"{view.name}'s spell: {spell}", lines)
