"""The runes that a character holds through cults: each awakens a factor, and ties up Will."""

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, gm_action, gm_query
from rules.campaign.will import actors, ledgers, runes
from rules.errors import Refusal
from rules.will.ledger import BARGAINS, Hold, Ledger, Tie
from rules.will.oppositions import pick_rune
from rules.will.runes import awaken
from rules.words import listed


@gm_action("will.ties.hold")
def hold(act: Act, who: Who, cult: str, typed: str, how: Hold) -> None:
    """Give a rune through a cult, in place of whatever hold on it that cult gave before."""
    character, rune = lookup.visible(act, who), pick_rune(typed)
    doer = actors.doer(act, character.id)
    if doer.runes[rune].severed:
        raise Refusal(
            f"{rune} is severed, so no cult can give it. /rune set with override mends it."
        )
    ties = doer.ledger.ties
    cult = next((tie.cult for tie in ties if names.fold(tie.cult) == names.fold(cult)), cult)
    others = [tie for tie in ties if (tie.cult, tie.rune) != (cult, rune)]
    lookup.card_about(act, character, f"{character.name} and {cult}")
    act.say(f"{character.name} holds {rune} from {cult}, {how}.")
    if factor := BARGAINS[how].factor:
        runes.store(act, character, awaken(doer.runes, rune, factor, doer.options.elements))
    ledgers.store(act, doer.ledger.but(ties=(*others, Tie(cult=cult, rune=rune, hold=how))))


@gm_action("will.ties.leave")
def leave(act: Act, who: Who, typed: str) -> None:
    character = lookup.visible(act, who)
    ledger = lookup.part(act, Ledger, character.id)
    cult = names.pick_whole(typed, {tie.cult: tie.cult for tie in ledger.ties}, "cult of theirs")
    lost = listed(tie.rune for tie in ledger.ties if tie.cult == cult)
    lookup.card_about(act, character, f"{character.name} leaves {cult}")
    act.say(f"{cult} no longer gives them {lost}. Factors that it woke stay awake.")
    ledgers.store(act, ledger.but(ties=tuple(tie for tie in ledger.ties if tie.cult != cult)))


@gm_query("will.ties.cult_names")
def cult_names(act: Act, who: Who) -> list[str]:
    return [tie.cult for tie in lookup.part(act, Ledger, lookup.visible(act, who).id).ties]
