"""Winning a gift: the GM's terms, the player's wager, and the challenge that settles it."""

from collections.abc import Iterator

from rules import names
from rules.campaign.challenges import combat_actions, common, contests, opponents
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Choice, Emphasis, Question, TextBox, action, query
from rules.campaign.gifts import claims, win_chance
from rules.campaign.gifts.gift_offer import GiftOffer, OfferStage, OnOffer, Wager, on_offer
from rules.campaign.quest import ability_menus, party, prizes
from rules.campaign.quest.prizes import Sequel
from rules.errors import NotAllowed, NotFound, Refusal
from rules.events import Tone, Topic
from rules.heroquest import wagers
from rules.heroquest.contests import ContestStep, Length, filled
from rules.heroquest.gifts import Gifts
from rules.heroquest.opponents import Opponent, Strength, rating
from rules.heroquest.quest import Pricing, Quest
from rules.heroquest.wagers import GiftTerms
from rules.model import TEXT_LIMIT
from rules.sheets.abilities import Kind, ability_key
from rules.sheets.character import Character, Status
from rules.words import listed


def offer(act: Act, quest_id: int, terms: GiftTerms, *, then: Sequel | None = None) -> None:
    """On a new card. A guardian that the GM has prepared keeps its numbers, but for its ability."""
    act.quest, offer_id, power = quest_id, act.new_id(), act.get(Quest, quest_id).power
    prospect = GiftOffer(
        id=offer_id,
        quest=quest_id,
        card=act.start_card(f"A gift: {terms.name}", panel=OnOffer(prospect=offer_id)),
        terms=terms,
        power_factor=power,
        opposition=rating(power, Strength.STRONG).ability,
        then=then,
    )
    act.save(prospect)
    act.say(f"{terms.name} may be won from {terms.source}.", Topic.NEWS)
    if terms.length:
        _steps(prospect, terms.length)
    else:
        act.update(_guardian(act, prospect), ability=prospect.opposition)
    act.ask(Wagering(prospect=offer_id))


def _guardian(act: Act, prospect: GiftOffer) -> Opponent:
    name = prospect.terms.guardian or prospect.terms.source
    foe = opponents.named(act, prospect.quest, name)
    if foe is None or not (foe.left(prospect.terms.vital) or foe.immune):
        foe = opponents.make(act, prospect.quest, name, Strength.STRONG)
    return act.update(foe, met=True)


def _steps(prospect: GiftOffer, length: Length) -> list[ContestStep]:
    terms = prospect.terms
    return [
        step.but(opposition=prospect.opposition, abilities=step.abilities or terms.abilities)
        for step in filled(length, terms.steps)
    ]


def _check_entitled(act: Act, prospect: GiftOffer, character: Character) -> None:
    terms, identity = prospect.terms, party.identity_of(act, character.id)
    if character not in party.able(act, prospect.quest):
        raise Refusal(f"{character.name} is in no state to wager here. See /quest status.")
    is_the_god = identity and names.fold(identity.figure.name) == names.fold(terms.source)
    if not (terms.stolen or is_the_god):
        raise Refusal(
            f"A natural gift needs an identification with {terms.source}, "
            f"and {character.name} has none."
        )
    prizes.check_pricing(act, act.get(Quest, prospect.quest), Pricing.GIFT)
    lookup.part(act, Gifts, character.id).check_room()


def _lesser_rune(character: Character, terms: GiftTerms, typed: str) -> str:
    rune = character.sheet.ability(typed)
    if rune.kind is not Kind.RUNE or ability_key(rune.name) == ability_key(terms.rune or ""):
        raise Refusal("A lesser Rune is one of the character's Runes, other than the gift's own.")
    return rune.name


def _name_wager(
    act: Act,
    prospect: GiftOffer,
    character: Character,
    text: str,
    rune: str | None,
    ability: str | None,
) -> None:
    terms = prospect.terms
    _check_entitled(act, prospect, character)
    stakes = wagers.read_stakes(text, character.sheet)
    lesser = _lesser_rune(character, terms, rune) if rune else None
    parts = wagers.power_terms(prospect.power_factor, terms, stakes, lesser_rune=bool(lesser))
    power = wagers.power(parts, terms.binding)
    if terms.length:
        steps = _steps(prospect, terms.length)
        chance = win_chance.of_contest(act, character, ability, terms.length, steps)
    else:
        chance = win_chance.of_combat(act, character, ability, terms, _guardian(act, prospect))
    wager = Wager(
        character=character.id,
        stakes=stakes,
        lesser_rune=lesser,
        parts=tuple(parts),
        power=power,
        forecast=chance,
    )
    others = [each for each in prospect.wagers if each.character != character.id]
    act.save(prospect.with_wagers([*others, wager]))
    act.edit(story=())
    if character.owner is None:
        act.say(
            f"{character.name} would wager {listed(map(str, stakes))}, for power {power}.",
            secret=True,
        )


@action("gifts.wagers.wager")
def wager(
    act: Act,
    stakes: str,
    gift: str | None = None,
    lesser_rune: str | None = None,
    ability: str | None = None,
    who: Who = None,
) -> None:
    """Nothing is at risk until it is accepted. `ability` is the one that the chance is for."""
    quest = party.under_way(act)
    if not (offers := on_offer(act, quest.id)):
        raise NotFound("No gift is on offer here. The GM sets the terms with /gift offer.")
    if gift is None and len(offers) > 1:
        raise NotFound(f"For which gift: {listed(offers, 'or')}? Name it.")
    prospect = names.pick(gift, offers, "gift on offer") if gift else next(iter(offers.values()))
    act.resume(prospect.card, repost=True)
    _name_wager(act, prospect, party.member(act, quest, who), stakes, lesser_rune, ability)


class Wagering(Question, stored_as="gift.wager"):
    """Each quester may name a wager. The challenge begins once all that are named are accepted."""

    prospect: int

    def _undecided(self, act: Act) -> list[tuple[Character, Wager]]:
        wagers = act.get(GiftOffer, self.prospect).wagers
        return [(act.get(Character, each.character), each) for each in wagers if not each.accepted]

    def text(self, act: Act) -> str:
        if not (undecided := [hero.name for hero, _ in self._undecided(act)]):
            return "Someone to name a wager. Nothing is at risk until they accept it."
        company = len(party.able(act, act.get(GiftOffer, self.prospect).quest)) > len(undecided)
        others = " Until then, others may add their own, each for a gift." if company else ""
        return f"{listed(undecided)} to accept the wager, or change it.{others}"

    def choices(self, act: Act) -> Iterator[Choice]:
        prospect = act.get(GiftOffer, self.prospect)
        boxes = [TextBox("What do you wager?", "Air 40, STR 2", limit=TEXT_LIMIT)]
        if prospect.terms.stolen and prospect.terms.rune:
            boxes.append(TextBox("A lesser Rune, for −2 power", required=False))
        for hero, wager in self._undecided(act):
            label = f"{hero.name}: Accept" if prospect.further_wagers else "Accept the wager"
            yield Choice(_key(wager), label, [hero.owner], Emphasis.DANGER)
        players = [each.owner for each in party.able(act, prospect.quest)]
        label, emphasis = (
            ("Another wager", Emphasis.PLAIN) if prospect.wager else ("Wager", Emphasis.MAIN)
        )
        yield Choice("wager", label, players, emphasis, boxes=boxes)
        for wager in prospect.wagers if prospect.further_wagers else ():
            hero = act.get(Character, wager.character)
            yield Choice(f"-{hero.id}", hero.name, [hero.owner], menu="Take back the wager of…")
        yield Choice("pass", "GM: withdraw it")

    def answer(self, act: Act, key: str, *texts: str) -> "Wagering | None":
        prospect = act.get(GiftOffer, self.prospect)
        if key == "wager":
            rune = texts[1].strip() if len(texts) > 1 else None
            _name_wager(act, prospect, lookup.own(act), texts[0], rune, None)
            return self
        if key == "pass":
            self.lapse(act)
            return None
        kept = (each for each in prospect.wagers if key != f"-{each.character}")
        wagers = [each.but(accepted=each.accepted or _key(each) == key) for each in kept]
        prospect = act.save(prospect.with_wagers(wagers))
        if all(each.accepted for each in wagers):
            _begin(act, prospect)
            return None
        return self

    def lapse(self, act: Act) -> None:
        Contested(prospect=self.prospect).drop(act)


def _key(wager: Wager) -> str:
    """It changes with the wager, so that a late click can't accept an unseen one."""
    return ability_menus.key(wager.model_dump_json(exclude={"accepted"}))


def _begin(act: Act, prospect: GiftOffer) -> None:
    terms, champions = prospect.terms, [wager.character for wager in prospect.wagers]
    for wager in prospect.wagers:
        character = act.get(Character, wager.character)
        _check_entitled(act, prospect, character)
        wagers.check_stakes(wager.stakes, character.sheet)
        if any(character.id in each.champions for each in common.running(act, prospect.quest)):
            raise NotAllowed(f"{character.name} has a challenge to finish first.")
        stakes = listed(map(str, wager.stakes))
        act.say(f"{character.name} wagers {stakes} on {terms.name}.", Topic.NEWS)
    prizes.price(act, prospect.quest, Pricing.GIFT)
    act.update(prospect, stage=OfferStage.ACCEPTED)
    then = Contested(prospect=prospect.id)
    if terms.length:
        contests.begin(
            act,
            prospect.quest,
            terms.name,
            terms.length,
            _steps(prospect, terms.length),
            rival=terms.guardian or terms.source,
            champions=champions,
            then=then,
        )
    else:
        combat_actions.begin(
            act,
            prospect.quest,
            _guardian(act, prospect).id,
            terms.vital,
            lead=None if champions[1:] else champions[0],
            champions=champions,
            abilities=terms.abilities,
            then=then,
        )


class Contested(Sequel, stored_as="gift.challenge"):
    """Each who wagered wins a gift or loses their wager; neither, if it is broken off."""

    prospect: int

    def follow(self, act: Act, won: bool) -> None:
        prospect = act.update(
            act.get(GiftOffer, self.prospect), stage=OfferStage.WON if won else OfferStage.LOST
        )
        for wager in prospect.wagers:
            character = act.get(Character, wager.character)
            if not won:
                _forfeit(act, character, wager)
            elif character.status is Status.ACTIVE:
                with act.aside():
                    claims.win(act, prospect.quest, character, prospect.gift(wager))
        if prospect.then:
            prospect.then.follow(act, won)

    def drop(self, act: Act) -> None:
        prospect = act.update(act.get(GiftOffer, self.prospect), stage=OfferStage.PASSED)
        act.say(f"{prospect.terms.name} is passed by, and no wager is lost.", Topic.NEWS)
        if prospect.then:
            prospect.then.drop(act)


def _forfeit(act: Act, character: Character, wager: Wager) -> None:
    before, after = character.sheet, wagers.forfeited(character.sheet, wager.stakes)
    act.update(character, sheet=after)
    abilities = [stake.ability for stake in wager.stakes] if character.owner else []
    act.say(
        f"{character.name} loses the wager: {listed(map(str, wager.stakes))}.",
        Topic.LOSS,
        detail="; ".join(
            f"{name} {before.value(name)} → {after.value(name)}" for name in abilities
        ),
        tone=Tone.DISASTER,
    )
    prizes.wager_lost(act, character.id)


@query("gifts.wagers.offered_names")
def offered_names(act: Act) -> list[str]:
    return list(on_offer(act, party.running(act).id))
