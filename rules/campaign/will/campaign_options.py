"""Choosing a campaign's optional rules, and hiding runes or traits from a player."""

from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Notice, View, action, gm_action
from rules.errors import Refusal
from rules.will.options import OptionChanges, Options
from rules.will.runes import Runes
from rules.will.traits import Traits


@action("will.setup.options")
def options(act: Act, chosen: OptionChanges | None = None) -> View | None:
    """Show the optional rules to anybody, or change them for the GM."""
    if not (changes := chosen.given() if chosen else {}):
        lines = [_line(act.single(Options), name) for name in Options.model_fields if name != "id"]
        return Notice("Will and force: the options", lines, private=True)
    act.require_gm()
    now = act.update(act.single(Options), **changes)
    act.start_card("Will and force: the options change")
    for name in changes:
        act.say(_line(now, name))
    return None


def _line(options: Options, name: str) -> str:
    value = getattr(options, name)
    shown = ("yes" if value else "no") if isinstance(value, bool) else value
    return f"{Options.model_fields[name].title}: {shown}"


@gm_action("will.setup.hide")
def hide(act: Act, who: Who, runes: bool | None = None, traits: bool | None = None) -> None:
    character = lookup.visible(act, who)
    if runes is None and traits is None:
        raise Refusal("Say what to hide or show: runes, traits or both.")
    lookup.card_about(act, character, f"What {character.name} knows of themselves")
    for kind, hidden in ((Runes, runes), (Traits, traits)):
        if hidden is not None:
            act.update(lookup.part(act, kind, character.id), hidden=hidden)
            act.say(f"{kind.heading}: {'known to the GM alone' if hidden else 'on the sheet'}.")
