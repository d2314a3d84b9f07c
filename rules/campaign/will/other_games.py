"""Where this game meets the others, in a campaign that uses both."""

from rules.campaign.characters import editing
from rules.campaign.core import Act
from rules.campaign.quest import harm, prizes, scenes
from rules.campaign.setup.games import OptionalGame, plays
from rules.campaign.will import glory, ledgers
from rules.sheets.character import Character
from rules.will.ledger import Ledger
from rules.words import number


@harm.wounded.follow
def _wounded(act: Act, character: int) -> None:
    if plays(act, OptionalGame.WILL):
        ledgers.enter(act, character, 1, "A lasting wound")


@prizes.wager_lost.follow
def _wager_lost(act: Act, character: int) -> None:
    if plays(act, OptionalGame.WILL):
        ledgers.enter(act, character, 1, "A lost wager")


@prizes.gift_kept.follow
def _gift_kept(act: Act, character: int) -> None:
    if plays(act, OptionalGame.WILL):
        ledgers.enter(act, character, -1, "A kept gift")


@scenes.scene_concluded.follow
def _offer_presence(act: Act, quest: int, won: bool) -> None:
    award = glory.award_form()
    if plays(act, OptionalGame.WILL) and all(offer.step != award.name for offer in act.card.offers):
        act.offer("GM: award presence", award)


@editing.sheet_edited.follow
def _sheet_edited(act: Act, before: Character) -> None:
    if plays(act, OptionalGame.WILL):
        ledgers.tell_of_edit(act, before)


@editing.sheet_shown.follow
def _will_on_the_sheet(act: Act, character: Character, parts: dict[str, list[str]]) -> None:
    if ledger := act.find(Ledger, character.id):
        will = ledgers.will_of(act, character.id)
        totals = (
            f"Will {number(will)} · Spirit {ledger.spirit(will)} · Glory {number(ledger.glory)}"
        )
        parts[Ledger.heading] = [totals, *ledger.flags()]
