"""One round of a mythic combat: the roll, the choices that follow from it, and the damage."""

from collections.abc import Iterator
from typing import ClassVar

from rules.campaign.challenges import combat_state, common
from rules.campaign.challenges.combat_state import Combat
from rules.campaign.challenges.common import Ending, PartyTurn
from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.campaign.quest import ability_menus, harm
from rules.campaign.rolls import Attempt, Consequence, attempts, helping, roll
from rules.d100.boosts import Boosts
from rules.d100.check import Check
from rules.d100.levels import Level
from rules.errors import Refusal
from rules.heroquest import combat
from rules.heroquest.combat import Blow, Critical, Tactic
from rules.heroquest.quest import Quester, Standing
from rules.model import Frozen
from rules.sheets.character import Character

_SIDES = (0, 1)


class Round(PartyTurn, stored_as="combat.round"):
    """Whoever steps up first is the lead, and stays so until they fall."""

    concession: ClassVar[str] = "Yield"

    def load(self, act: Act) -> Combat:
        return act.get(Combat, self.challenge)

    def lead(self, act: Act) -> Character | None:
        """None if the place is open."""
        battle = self.load(act)
        quester = act.find(Quester, battle.lead or 0)
        if quester and (len(battle.champions) == 1 or quester.standing is Standing.FALTERING):
            return act.get(Character, quester.id)
        return next((each for each in battle.contenders(act) if each.id == battle.lead), None)

    def speakers(self, act: Act) -> list[int | None]:
        return [lead.owner] if (lead := self.lead(act)) else super().speakers(act)

    def awaited(self, act: Act) -> str:
        battle, lead = self.load(act), self.lead(act)
        if lead is None:
            return f"Someone to lead in round {battle.rounds + 1}."
        if lead not in battle.contenders(act):
            if not hero_points.in_god_time(act, lead.id):
                return f"{lead.name} to yield, with no {battle.vital} left."
            return f"{lead.name}'s roll at zero, before the combat goes on."
        help_first = " Others may help first." if self._helpers(act, lead) else ""
        return f"{lead.name} to roll for round {battle.rounds + 1}.{help_first}"

    def moves(self, act: Act) -> Iterator[Choice]:
        battle, lead = self.load(act), self.lead(act)
        able = battle.contenders(act)
        if lead is None:
            able = [each for each in able if battle.may_lead(each.id)]
            yield from ability_menus.menu(act, "Lead with…", "L", able, battle.abilities)
            for each in able if len(able) > 1 else ():
                yield Choice(
                    f"T{each.id}", each.name, [each.owner], menu="Lead, but wait for help…"
                )
        elif lead in able:
            if battle.attempt and battle.attempt.character == lead.id:
                label = f"Roll {battle.attempt.ability}".strip()
                yield Choice("again", label, [lead.owner], Emphasis.MAIN)
            yield from ability_menus.menu(act, "Lead with…", "L", [lead], battle.abilities)
            yield from ability_menus.menu(act, "Help with…", "H", self._helpers(act, lead))
        yield Choice("foe", "GM: it yields")

    def _helpers(self, act: Act, lead: Character) -> list[Character]:
        """Those who have yet to help this round."""
        helped = lookup.part(act, Boosts, lead.id)
        able = self.load(act).contenders(act)
        return [each for each in able if each != lead and not helped.has(f"help:{each.id}")]

    def move(self, act: Act, key: str) -> "Round | None":
        battle = self.load(act)
        if key == "foe":
            common.finish(act, battle, Ending.WON, f"{battle.foe(act).name} yields.")
        elif key == "again" and battle.attempt:
            self.engage(act, battle.attempt)
        elif key.startswith("T"):
            act.update(battle, lead=int(key[1:]))
            act.say(f"{act.get(Character, int(key[1:])).name} takes the lead.")
            return self
        elif key.startswith("L"):
            self.engage(act, ability_menus.chosen(act, key, battle.abilities))
        else:
            self.assist(act, ability_menus.chosen(act, key))
            return self
        return None

    def assist(self, act: Act, attempt: Attempt) -> None:
        if (lead := self.lead(act)) is None:
            raise Refusal("Nobody leads yet. One of you picks “Lead, but wait for help…” first.")
        helping.lend(act, act.get(Character, attempt.character or 0), lead, attempt)

    def engage(self, act: Act, attempt: Attempt) -> None:
        battle = self.load(act)
        attempts.check_able(act, attempt)
        foe = battle.foe(act)
        against = combat_state.opposing(act, foe).plus("growth", combat.growth(foe, battle.rounds))
        again = attempt.but(terms=(), label="")
        act.update(battle, lead=attempt.character, attempt=again, rounds=battle.rounds + 1)
        act.edit(story=())
        roll(act, attempt, against=against, then=RoundRoll(combat=battle.id))


class RoundRoll(Consequence, stored_as="combat.roll"):
    """The round's opposed roll."""

    combat: int

    def worth(self, check: Check, side: int) -> tuple[int, ...]:
        """Once the other side has fumbled alone, there is nothing more to buy."""
        decided = combat.fumbler([check.level(each) for each in _SIDES]) == 1 - side
        return (True,) if decided else (False, *super().worth(check, side))

    def apply(self, act: Act, check: Check) -> None:
        battle, levels = act.get(Combat, self.combat), (check.level(0), check.level(1))
        if battle.ending:
            return
        if (loser := combat.fumbler(levels)) is not None:
            _use_up_spells(act, battle)
            why = f"{check.sides[loser].name} fumbles."
            common.finish(act, battle, Ending.of(loser == 1), why)
        else:
            winner = combat.WINNER.get(check.verdict())
            RolledRound(combat=battle.id, levels=levels, winner=winner).go_on(act)


class RolledRound(Frozen):
    """A round between its roll and its damage."""

    combat: int
    levels: tuple[Level, Level]
    winner: int | None
    criticals: tuple[Critical | None, ...] = ()
    """Each side's choice, so far."""

    def go_on(self, act: Act) -> None:
        battle, side = act.get(Combat, self.combat), len(self.criticals)
        if battle.ending:
            return
        if side == len(_SIDES):
            self._strike(act, battle)
        elif self.levels[side] is not Level.CRITICAL:
            self.choose(act, None)
        elif side == 1 and not battle.fighters(act)[0].armour:
            self.choose(act, Critical.HEAVY)
        else:
            act.ask(CriticalChoice(clash=self))

    def choose(self, act: Act, critical: Critical | None) -> None:
        self.but(criticals=(*self.criticals, critical)).go_on(act)

    def chooser(self, act: Act, side: int) -> tuple[str, int | None]:
        """A side's name, and its player."""
        battle = act.get(Combat, self.combat)
        lead = act.get(Character, battle.lead or 0)
        return (battle.foe(act).name, None) if side else (lead.name, lead.owner)

    def _strike(self, act: Act, battle: Combat) -> None:
        fighters, blows = battle.fighters(act), [Blow(), Blow()]
        for side in (each for each in _SIDES if self.levels[each].succeeded):
            blows[side], working = combat.strike(fighters[side], self.criticals[side], act.dice)
            name, owner = self.chooser(act, side)
            piercing = ", ignoring armour" if blows[side].piercing else ""
            news = f"{name}'s damage: {blows[side].damage}{piercing}."
            act.say(news, detail=working if owner else "")
            if not owner:
                act.whisper(news, detail=working)
        choice = TacticChoice(clash=self, blows=(blows[0], blows[1]))
        dealt, taken = choice.through(act, Tactic.TRADE)
        # Asking the GM only when the opponent's armour falls short would give that armour away.
        at_risk = {0: combat.harm(taken, fighters[0]), 1: dealt.damage and not fighters[1].immune}
        if self.winner is not None and at_risk[self.winner]:
            act.ask(choice)
        else:
            choice.land(act, Tactic.TRADE)


class CriticalChoice(Question, stored_as="combat.critical"):
    """Made before the damage is rolled."""

    clash: RolledRound

    def text(self, act: Act) -> str:
        name, _ = self.clash.chooser(act, len(self.clash.criticals))
        return (
            f"{name} to choose the critical's damage: "
            "the maximum plus a roll, or one roll that ignores armour."
        )

    def choices(self, act: Act) -> Iterator[Choice]:
        _, owner = self.clash.chooser(act, len(self.clash.criticals))
        return (Choice(each.name, each, [owner], Emphasis.MAIN) for each in Critical)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        self.clash.choose(act, Critical[key])

    def lapse(self, act: Act) -> None:
        self.clash.choose(act, Critical.HEAVY)


class TacticChoice(Question, stored_as="combat.tactic"):
    """The winner's, with both damage rolls in view. If play moves on, it is a trade."""

    clash: RolledRound
    blows: tuple[Blow, Blow]

    def through(self, act: Act, tactic: Tactic) -> tuple[Blow, Blow]:
        fighters = act.get(Combat, self.clash.combat).fighters(act)
        return combat.exchange(fighters, self.blows, self.clash.winner, tactic)

    def text(self, act: Act) -> str:
        name, _ = self.clash.chooser(act, self.clash.winner or 0)
        return f"{name} to trade blows or block. Armour comes off afterwards."

    def choices(self, act: Act) -> Iterator[Choice]:
        side = self.clash.winner or 0
        for tactic in Tactic:
            through = self.through(act, tactic)
            label = f"{tactic}: deal {through[side].damage}, take {through[1 - side].damage}"
            yield Choice(tactic.name, label, [self.clash.chooser(act, side)[1]], Emphasis.MAIN)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        name, _ = self.clash.chooser(act, self.clash.winner or 0)
        act.say(f"{name} {Tactic[key].lower()}s.")
        self.land(act, Tactic[key])

    def lapse(self, act: Act) -> None:
        if not act.get(Combat, self.clash.combat).ending:
            self.land(act, Tactic.TRADE)

    def land(self, act: Act, tactic: Tactic) -> None:
        battle = act.get(Combat, self.clash.combat)
        (own, other), (dealt, taken) = battle.fighters(act), self.through(act, tactic)
        if self.clash.winner is not None and own.speed != other.speed:
            swifter = int(other.speed > own.speed)
            if swifter == self.clash.winner and self.blows[1 - swifter].damage:
                act.say(f"{self.clash.chooser(act, swifter)[0]} acts first, and takes nothing.")
        _use_up_spells(act, battle)
        foe, lost = battle.foe(act), combat.harm(dealt, other)
        if dealt.damage:
            foe = act.save(foe.hurt(battle.vital, lost))
            act.update(battle, dealt=battle.dealt + dealt.damage)
            act.say(
                f"{foe.name} is {'unharmed by' if foe.immune else 'struck for'} {dealt.damage}."
            )
            act.whisper(
                f"{foe.name} loses {lost}, and has {foe.left(battle.vital)} {battle.vital}."
            )
        if points := combat.harm(taken, own):
            harm.hurt(act, battle.lead or 0, battle.vital, points)
        if points < taken.damage:
            act.say(f"Armour stops {'some' if points else 'all'} of {foe.name}'s blow.")
        _close_round(act, act.get(Combat, battle.id), overcome=bool(dealt.damage))


def _close_round(act: Act, battle: Combat, *, overcome: bool) -> None:
    foe = battle.foe(act)
    if battle.ending:
        return
    if overcome and not (foe.immune or foe.left(battle.vital)):
        common.finish(act, battle, Ending.WON, f"{foe.name} is overcome.")
    elif not common.lose_if_beaten(act, battle):
        act.ask(Round(challenge=battle.id))


def _use_up_spells(act: Act, battle: Combat) -> None:
    effects, foe = combat.spells_used(battle.vital), battle.foe(act)
    act.update(foe, spells=foe.spells.after_roll(*effects))
    harm.use_up_spells(act, battle.lead or 0, *effects)
