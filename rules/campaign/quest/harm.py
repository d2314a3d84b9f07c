"""Deals damage to MP and DP, calls for the rolls at zero, and rescues the fallen."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from rules import prose, tags
from rules.campaign.characters import hero_points, lookup, players
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Choice, Emphasis, Hook, Question, TextBox, gm_action, prompts
from rules.campaign.core.cards import Prompt
from rules.campaign.quest import gods_silence, party
from rules.campaign.rolls import Attempt, Consequence, call_for
from rules.campaign.rolls.calls import Call
from rules.campaign.rolls.open_roll import OpenRoll
from rules.campaign.world import communities
from rules.d100.check import Check
from rules.d100.levels import Level
from rules.dice import parse
from rules.errors import Refusal
from rules.events import Brief, Tone, Topic
from rules.heroquest import combat, geases, wounds
from rules.heroquest.quest import Phase, Quest, Quester, Standing
from rules.heroquest.spells import Effect, Enchanted
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.ways_back import DestroyedSoul
from rules.model import TEXT_LIMIT
from rules.prose import ProseKind
from rules.sheets.character import Character, Status
from rules.sheets.sheet import MAX_ABILITIES, Vital
from rules.tags import Tag
from rules.words import count

_STAKES = "at zero"


@Hook
def wounded(act: Act, character: int, /) -> None:
    """Report that a quester has taken a Wound or a Despair."""


@Hook
def fate_fell(act: Act, quest: int, character: int, kind: TroubleKind, /) -> None:
    """Report that a quester's ejection has brought a bad fate on their community."""


@Hook
def body_hurt(act: Act, character: int, damage: int, /) -> None:
    """Report the hit point damage that an ejected quester brings home."""


@gm_action("quest.harm.damage")
def damage(act: Act, who: Who, amount: str, vital: Vital, ignore_armour: bool = False) -> None:
    character = lookup.playable(act, who)
    expression = parse(amount)
    if expression.bounds()[0] < 0 and expression.bounds()[1] <= 0:
        raise Refusal("Damage can't be negative. To give points back, use /character set.")
    total, working = expression.roll(act.dice)
    armour = 0 if ignore_armour else armour_against(act, character, vital)
    if (quest := lookup.only_quest(act)) and character.id in quest.party:
        lookup.steered(act)
    lookup.card_about(act, character, f"{character.name} is hurt")
    rolled = working if expression.bounds()[0] != expression.bounds()[1] else ""
    if armour or rolled:
        act.say(
            f"Damage: {total}" + (f", less {armour} armour" if armour else ""),
            detail=rolled and f"{expression}: {rolled}",
        )
    hurt(act, character.id, vital, max(0, total - armour))


def armour_against(act: Act, character: Character, vital: Vital) -> int:
    """Work out the armour against a blow, and use up the armour spells that last one roll."""
    spells = lookup.part(act, Enchanted, character.id).spells
    if vital is Vital.MP:
        use_up_spells(act, character.id, Effect.ARMOUR)
    return combat.armour(character.sheet.armour(vital), spells, vital)


def use_up_spells(act: Act, character: int, *effects: Effect) -> None:
    """End a character's spells of those effects that last one roll."""
    if enchanted := act.find(Enchanted, character):
        act.update(enchanted, spells=enchanted.spells.after_roll(*effects))


def hurt(
    act: Act, character_id: int, vital: Vital, points: int, *, brief: str | Brief | None = None
) -> None:
    """Take points off, after any armour. In the God Time, reaching zero calls for a roll."""
    character, quester = act.get(Character, character_id), act.find(Quester, character_id)
    sheet, quester = wounds.hurt(character.sheet, quester, vital, points)
    act.update(character, sheet=sheet)
    if quester:
        act.save(quester)
    news, left = f"{character.name} loses {points} {vital}", wounds.left(sheet, quester, vital)
    if character.owner is None and not act.card.secret:
        act.say(f"{news}.", tone=Tone.BAD, brief=brief)
    else:
        if brief is None:
            brief = f"{news}, and has {left}." if points else f"{character.name} is unhurt."
        act.say(f"{news}.", detail=f"{left} {vital} left", tone=Tone.BAD, brief=brief)
    check_zero(act, character_id)


def check_zero(act: Act, character_id: int) -> None:
    """Call for the roll at zero, if it is due."""
    quester, sheet = act.find(Quester, character_id), act.get(Character, character_id).sheet
    if not (
        quester and quester.standing is Standing.ACTIVE and hero_points.in_god_time(act, quester.id)
    ):
        return
    if (vital := wounds.at_zero(sheet, quester)) is None:
        return
    attempt = Attempt(character=quester.id, ability=wounds.rolled_at_zero(sheet, quester, vital))
    with act.aside():
        act.quest = quester.quest
        name = act.get(Character, character_id).name
        act.start_card(f"{name} is at 0 {vital}")
        stakes = (
            f"A critical goes on; a success is {wounds.standing_after(Level.SUCCESS, vital)}; "
            "a failure is ejected, with lasting harm; a fumble is the soul's end."
        )
        line = Brief(text=f"{name} must roll to hold on.", detail=stakes, key=_STAKES)
        act.say(line.text, detail=stakes, tone=Tone.BAD, brief=line)
        call_for(act, [attempt.but(waived=True)], then=AtZero(vital=vital))
    party.set_standing(act, character_id, Standing.FALTERING)


class AtZero(Consequence, stored_as="quest.zero"):
    """Going on, lying helpless, being ejected, or worse."""

    fateful: ClassVar[str | None] = "roll at zero"

    vital: Vital
    was: Quester | None = None
    """The hero's place in a quest that has ended while this roll was set aside."""

    def can_wait(self, act: Act, roller: Character) -> bool:
        """Let the roll wait if the bot leads the quest, and it holds up another player."""
        if self.was:
            return False
        quest = act.get(Quest, party.quest_of(act, roller.id))
        return quest.guided and any(each != roller.owner for each in players.on(act, quest))

    def put_off(self, act: Act, roller: int, held: Question) -> None:
        hero, quester = act.get(Character, roller), act.get(Quester, roller)
        act.say(f"{hero.name} is set aside, to roll when their player is back.", Topic.NEWS)
        with act.aside():
            # On a card of no quest, nothing waits for the roll, and the return does not end it.
            act.quest = None
            act.start_card(f"{hero.name}'s roll at zero waits")
            act.ask(SetAside(quester=quester, held=held))
        party.set_standing(act, roller, Standing.ASIDE)

    def apply(self, act: Act, check: Check) -> None:
        character = act.get(Character, check.sides[0].character or 0)
        name, violent = character.name, self.vital is Vital.MP
        act.rewrite(Brief(text="", key=_STAKES))
        match standing := wounds.standing_after(check.level(), self.vital):
            case Standing.ACTIVE | Standing.HELPLESS | Standing.AIMLESS if self.was:
                act.say(f"{name} comes home, with no lasting harm.", Topic.NEWS)
                act.update(character, sheet=wounds.revived(character.sheet, self.vital))
            case Standing.ACTIVE:
                act.say(f"{name} goes on, with 1 {self.vital}.", Topic.NEWS)
                _revive(act, character, self.vital)
            case Standing.HELPLESS | Standing.AIMLESS:
                act.say(f"{name} is {standing} until rescued.", Topic.LOSS, tone=Tone.BAD)
                act.offer("rescue", rescue(character.id), for_gm=True)
                party.set_standing(act, character.id, standing)
            case Standing.EJECTED:
                _eject(act, character, self.was or act.get(Quester, character.id), self.vital)
            case _:
                fate = (
                    "is dead, their soul destroyed" if violent else "has lost their soul for ever"
                )
                moment = ProseKind.SOUL_DESTROYED if violent else ProseKind.SOUL_LOST
                told = prose.line(moment, act.card.id, hero=name)
                act.say(f"{name} {fate}.", Topic.LOSS, tone=Tone.DISASTER, brief=told)
                act.update(character, status=Status.DEAD if violent else Status.LOST)
                if violent:
                    act.save(DestroyedSoul(id=character.id))
                party.set_standing(act, character.id, standing)


class SetAside(Question, stored_as="quest.zero.aside"):
    """A roll at zero that waits for its player's return, even past the end of its quest."""

    quester: Quester
    held: Question
    """The call for the roll, or the open roll if its die has been seen."""

    def text(self, act: Act) -> str:
        return f"{act.get(Character, self.quester.id).name}'s roll at zero."

    def choices(self, act: Act) -> Iterator[Choice]:
        label = "Roll" if isinstance(self.held, Call) else "Settle the roll"
        hero = act.get(Character, self.quester.id)
        is_played = players.is_played(hero) and hero.status is Status.ACTIVE
        yield Choice("roll", label, [hero.owner], Emphasis.MAIN, awaited=is_played)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        held = self.held
        assert isinstance(held, Call | OpenRoll)
        if act.get(Quest, self.quester.quest).phase is not Phase.ENDED:
            act.quest = self.quester.quest
            act.edit(quest=self.quester.quest)
            party.set_standing(act, self.quester.id, Standing.FALTERING)
        else:
            held = held.but(then=held.then.but(was=self.quester))
        if isinstance(held, Call):
            held.made_by(act, held.called)
        else:
            held.wait_or_settle(act)

    def tags(self) -> Iterable[Tag]:
        return (tags.character(self.quester.id),)


def check_that_no_roll_is_owed(act: Act, quest_id: int, character: int) -> None:
    if any(isinstance(p.question, SetAside) for p in act.all(Prompt, tags.character(character))):
        name = act.get(Character, character).name
        raise Refusal(f"{name} has a roll at zero to make first. /play shows it.")


def _revive(act: Act, character: Character, vital: Vital) -> None:
    sheet = wounds.revived(character.sheet, vital)
    act.update(character, sheet=sheet)
    party.set_standing(act, character.id, Standing.ACTIVE)
    # The other of MP and DP may be at zero too; a maximum of 0 must not call this roll for ever.
    if sheet.current(vital):
        check_zero(act, character.id)


def _eject(act: Act, character: Character, quester: Quester, vital: Vital) -> None:
    moment = ProseKind.THROWN_OUT if vital is Vital.MP else ProseKind.GIVEN_UP
    told = prose.line(moment, act.card.id, hero=character.name)
    act.say(f"{character.name} is ejected from the myth.", Topic.LOSS, brief=told)
    harm = wounds.roll_harm(character.sheet, vital, act.dice)
    myth = act.get(Quest, quester.quest).myth
    mark = f"{wounds.TABLE_NAME[vital]} from {myth}, {act.date.year}: {harm.text}"
    marks = (*harm.sheet.wounds, mark[:TEXT_LIMIT])[-MAX_ABILITIES:]
    act.update(character, sheet=harm.sheet.but(wounds=marks))
    news = f"{character.name}'s {wounds.TABLE_NAME[vital]}: {harm.text}."
    act.say(news, Topic.LOSS, detail=f"D20: {harm.die}", secret=not (character.owner or harm.fate))
    if harm.fate:
        for community in communities.behind(act, act.get(Quest, quester.quest)):
            act.save(community.with_bad_fate())
        fate_fell(act, quester.quest, character.id, harm.fate)
        gods_silence.fall_silent(act, quester.quest, character.id, harm.fate)
    else:
        wounded(act, character.id)
    if harm.geas:
        act.ask(Geas(character=character.id))
    party.set_standing(act, character.id, Standing.EJECTED)
    if vital is Vital.MP and quester.mp_below_zero:
        act.say(f"Their body takes {count(quester.mp_below_zero, 'hit point')} of damage.")
        body_hurt(act, character.id, quester.mp_below_zero)


class Geas(Question, stored_as="quest.geas"):
    """The GM's wording of a geas."""

    character: int

    def text(self, act: Act) -> str:
        return f"The wording of {act.get(Character, self.character).name}'s geas."

    def choices(self, act: Act) -> Iterator[Choice]:
        box = TextBox("The geas", "Never eat the meat of birds", limit=TEXT_LIMIT)
        yield Choice("word", "Word the geas", emphasis=Emphasis.MAIN, boxes=[box])

    def answer(self, act: Act, key: str, *texts: str) -> None:
        self._lay(act, texts[0])

    def lapse(self, act: Act) -> None:
        if prompts.needs_no_gm(act, act.card):
            borne = act.get(Character, self.character).sheet.geases
            self._lay(act, geases.drawn(borne, act.dice))
        else:
            self._lay(act, "A cult geas, still to be worded by the GM")

    def _lay(self, act: Act, geas: str) -> None:
        character = act.get(Character, self.character)
        act.update(character, sheet=character.sheet.but(geases=(*character.sheet.geases, geas)))
        act.say(f"{character.name}'s geas: {geas}", Topic.LOSS)


@gm_action("quest.harm.rescue")
def rescue(act: Act, who: Who) -> None:
    character = party.member(act, party.under_way(act), who)
    quester = act.get(Quester, character.id)
    if quester.standing not in (Standing.HELPLESS, Standing.AIMLESS):
        raise Refusal(f"{character.name} is {quester.standing}: only the helpless can be rescued.")
    act.start_card(f"{character.name} is rescued")
    vital = Vital.MP if quester.standing is Standing.HELPLESS else Vital.DP
    act.say(f"{character.name} is rescued, and has 1 {vital} again.", Topic.NEWS, tone=Tone.GOOD)
    _revive(act, character, vital)
