"""Awarding presence and quests' prizes, adjusting Spirit, and rolling Will against Will."""

from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import (
    Act,
    Notice,
    Offer,
    View,
    action,
    command_form,
    gm_action,
    gm_query,
)
from rules.campaign.quest import party
from rules.campaign.rolls import attempts
from rules.campaign.will import actors, ledgers, places
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest.quest import Quest
from rules.sheets.character import Character
from rules.will.ledger import BACKFILL, Ledger, contest_chance
from rules.will.oppositions import Rune, pick_rune
from rules.will.runes import Runes
from rules.will.tiers import Prize
from rules.words import number, signed


@gm_action("will.glory.award")
def award(act: Act, typed: str, amount: int, who: Who = None) -> None:
    """Award presence to one character, or else to all of the party who are still in the myth."""
    rune = pick_rune(typed)
    if who:
        characters = [lookup.visible(act, who)]
        lookup.card_about(act, characters[0], f"Presence in {rune}")
    else:
        questers = party.present(act, party.running(act))
        characters = [act.get(Character, quester.id) for quester in questers]
        act.start_card(f"Presence in {rune}")
    if not characters:
        raise Refusal("Nobody is on this quest. Name the character.")
    for character in characters:
        _add_presence(act, character, rune, amount)


@gm_query("will.glory.award_form")
def award_form(act: Act) -> View:
    offers = [
        Offer.of(rune, command_form("ledger presence", rune=rune.value), menu="The deed's rune")
        for rune in Rune
    ]
    return Notice("Award presence", ["In which rune?"], private=True, offers=offers)


def _add_presence(act: Act, character: Character, rune: Rune, amount: int) -> None:
    ledger = lookup.part(act, Ledger, character.id).with_presence(rune, amount)
    text = f"{character.name}: {signed(amount)} presence in {rune}."
    detail = f"{rune} {number(ledger.presence[rune])}; glory {number(ledger.glory)}"
    secret = character.owner is None and not act.card.secret
    act.say(text, Topic.GAIN if amount > 0 else Topic.LOSS, detail=detail, secret=secret)
    ledgers.store(act, ledger, "glory")


@gm_action("will.glory.backfill")
def backfill(act: Act, who: Who, typed: str | None = None) -> None:
    character = lookup.visible(act, who)
    runes = lookup.part(act, Runes, character.id)
    rune = pick_rune(typed) if typed else None if runes.hidden else runes.chief()
    if rune is None:
        raise Refusal(f"Name the rune: {character.name} has no chief rune that all can see.")
    lookup.card_about(act, character, f"{character.name}'s past deeds")
    faces = act.dice.faces(2, 6)
    act.say(f"{sum(faces) * BACKFILL:,} presence", Topic.ROLL, detail=f"{faces} × {BACKFILL:,}")
    _add_presence(act, character, rune, sum(faces) * BACKFILL)


@gm_action("will.glory.give_prize")
def give_prize(act: Act, who: Who, prize: Prize, name: str | None = None) -> None:
    quest = party.running(act)
    character = party.member(act, quest, who)
    will = places.journey(act, quest.id).price(prize)
    ledgers.check_affords(act, character, will)
    won = f"{prize}: {name}" if name else prize
    lookup.card_about(act, character, f"{character.name}'s prize")
    act.say(f"From {quest.myth}, {character.name} wins {won}.", Topic.GAIN, tone=Tone.TRIUMPH)
    if will:
        ledgers.enter(act, character.id, -will, f"Won {won}")


@gm_action("will.glory.adjust_spirit")
def adjust_spirit(act: Act, who: Who, change: int | None = None) -> None:
    """Change a character's Spirit or, given no change, refill it."""
    character = lookup.visible(act, who)
    ledger, will = lookup.part(act, Ledger, character.id), ledgers.will_of(act, character.id)
    before = ledger.spirit(will)
    left = None if change is None or before + change >= will else max(0, before + change)
    ledger = act.update(ledger, spirit_left=left)
    lookup.card_about(act, character, f"{character.name}'s Spirit")
    act.say(f"Spirit {before} → {ledger.spirit(will)}, of {max(0, will)}.")


def refill_spirit(act: Act, quest: int) -> None:
    for character in act.get(Quest, quest).party:
        if ledger := act.find(Ledger, character):
            act.update(ledger, spirit_left=None)


@action("will.glory.contest")
def contest(act: Act, against: str, who: Who = None, cost: int = 0) -> None:
    """Roll Will against a number or a character. The GM may set what it costs."""
    character = lookup.playable(act, who)
    if cost:
        act.require_gm()
    given = attempts.percentage(against)
    rival = None if given else lookup.visible(act, against)
    if rival and rival.id == character.id:
        raise Refusal(f"{character.name} can't contest their own Will. Name another, or a number.")
    actors.make_ready(act, character.id)
    will = ledgers.will_of(act, character.id)
    theirs = ledgers.will_of(act, rival.id) if rival else given[0] if given else 0
    chance, die = contest_chance(will, theirs), act.dice.die(100)
    lookup.card_about(act, character, f"{character.name}: Will against Will")
    result = f"{character.name} {'prevails' if die <= chance else 'gives way'}"
    working = f"50 + 5 × ({number(will)} − {number(theirs)}), within 5 to 95 = {chance}%"
    veiled = rival.owner is None if rival else actors.set_by_gm(act, character)
    tone = Tone.GOOD if die <= chance else Tone.BAD
    brief = None if veiled else f"{die} against {chance}: {result}."
    act.say_roll(f"{die} → {result}", working, hidden=veiled, tone=tone, brief=brief)
    if cost:
        ledgers.enter(act, character.id, -cost, "A contest of Will")
    if veiled:
        act.answer_privately()
