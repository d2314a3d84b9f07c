"""Lays out the techniques, the figures, and who is who in a quest."""

from bot.cards import Field, Layout, Line, bold, italic, joined, render
from rules.campaign.techniques.figures import FiguresView
from rules.campaign.techniques.learning import TechniquesView
from rules.campaign.techniques.story import StoryView
from rules.heroquest.entities import Entity
from rules.heroquest.techniques import TAUGHT_BY, Technique
from rules.words import count, listed

_USES = {
    Technique.CHANGE: "/technique change adds or alters a term of what an entity is.",
    Technique.CLARIFICATION: "/technique clarify sets or corrects a detail of the story.",
    Technique.IDENTIFICATION: "/identify makes you a figure; /figure force does that to another.",
    Technique.RANGING: "/technique range moves the quest into another myth.",
    Technique.REDUCE: "/technique reduce takes an entity's Rune, to better a sorcery spell.",
    Technique.TAP: "/technique tap stores an entity's power for a spell of one Rune.",
    Technique.REFUTE: "/technique refute makes a figure faceless.",
    Technique.MUTATION: "/technique mutate may even remove or contradict a term.",
}


@render.register
def _techniques(view: TechniquesView) -> Layout:
    fields = [
        Field(f"{technique}: known", [use])
        if technique in view.repertoire.known
        else Field(technique, [use, italic(f"Taught by {listed(TAUGHT_BY[technique])}")])
        for technique, use in _USES.items()
    ]
    return Layout(
        f"{view.character.name}'s techniques" if view.character else "The techniques",
        ["Each takes a Mastery roll and a Hero Point, in the God Time. A critical is free."],
        [*fields, Field("Tapped", list(map(str, view.repertoire.taps)))],
        "/technique learn takes a week, and 1 POW",
    )


@render.register
def _figures(view: FiguresView) -> Layout:
    if len(view.figures) > 1:
        lines = [
            joined(bold(each.name), " (mortal): " if each.mortal else ": ", ", ".join(each.runes))
            for each in view.figures
        ]
        return Layout(
            "Figures", lines, footer="Name one to see it in full; /figure invent adds one"
        )
    (figure,) = view.figures
    lists = {
        "Runes": figure.runes,
        "Famous skills" if figure.mortal else "Cult skills": figure.skills,
        "Some Rune spells": figure.spells,
    }
    kind = (
        "A mortal: roll a Rune and a famous skill." if figure.mortal else "A deity: roll two Runes."
    )
    fields = [Field(heading, [", ".join(each)] if each else []) for heading, each in lists.items()]
    return Layout(figure.name, [kind], fields, "/identify takes this identity in a quest")


@render.register
def _story(view: StoryView) -> Layout:
    fields = [Field(each.name, _entity(view, each)) for each in view.entities]
    fields.append(Field("Clarified", [f"• {detail}" for detail in view.details]))
    lines = [f"Faceless: {listed(view.faceless)}"] if view.faceless else []
    footer = "/identify takes an identity; /technique show lists what else can be done"
    return Layout(f"{view.quest.myth}: the story so far", lines, fields, footer)


def _entity(view: StoryView, entity: Entity) -> list[Line]:
    other = next((each.name for each in view.entities if each.id == entity.merged_with), "")
    facts = {
        "Is": str(entity.identity or ""),
        "Brings": listed(view.brought.get(entity.character or 0, ())),
        "Shares a soul with": other
        and f"{other}{', who rolls next' if entity.rolled_last else ''}",
        "Has won": count(entity.victories, "collision") if entity.victories else "",
        "Is now": listed(entity.terms),
        "Has lost": listed(entity.lost_runes),
    }
    return [f"{label} {text}" for label, text in facts.items() if text]
