"""What only the GM grants, and a file may claim: Hero Points, worshippers, gifts and the like."""

from collections.abc import Iterator
from typing import Any, Self

from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.errors import Refusal
from rules.model import Frozen
from rules.sheets import portable
from rules.sheets.character import Character, Hero
from rules.sheets.readers import Reading
from rules.sheets.sheet import Bonus
from rules.words import count, signed


class Grants(Frozen):
    """The part of an imported sheet that a player can't give themselves."""

    hero: Hero
    bonuses: tuple[Bonus, ...]
    parts: dict[str, dict[str, Any]]

    @classmethod
    def claimed_by(cls, reading: Reading) -> Self | None:
        held = [p.stored_as for p in portable.parts_of(reading.parts, 0) if p.needs_approval]
        if not (held or reading.sheet.bonuses) and reading.hero == Hero():
            return None
        parts = {kind: reading.parts[kind] for kind in held}
        return cls(hero=reading.hero, bonuses=reading.sheet.bonuses, parts=parts)

    def lines(self, character: Character, *, gm: bool) -> Iterator[str]:
        hero = self.hero
        if hero.maximum:
            yield f"Hero Points: {hero.points} of {hero.maximum}"
        if hero.own_worshippers or hero.holy_day != Hero().holy_day:
            yield f"{count(hero.own_worshippers, 'worshipper')}, on day {hero.holy_day + 1}"
        if self.bonuses:
            added = (f"{b.ability} {signed(b.amount)} from {b.source}" for b in self.bonuses)
            yield f"Bonuses: {', '.join(added)}"
        for part in portable.parts_of(self.parts, character.id):
            yield f"{part.heading}: {'; '.join(part.summary(character, gm=gm)) or 'as filed'}"

    def give(self, act: Act, character: Character) -> None:
        """Grant a character all that the file claims, on top of Hero Points gained since."""
        parts, had = portable.parts_of(self.parts, character.id), character.hero
        if rival := next((part for part in parts if act.find(type(part), part.id)), None):
            raise Refusal(
                f"The file would overwrite what {character.name} has gained under "
                f"“{rival.heading}”. Decline it, or import the file yourself as a copy."
            )
        hero = self.hero.but(
            points=had.points + self.hero.points,
            maximum=had.maximum + self.hero.maximum,
            own_worshippers=had.own_worshippers + self.hero.own_worshippers,
            congregations=had.congregations,
        )
        sheet = character.sheet
        for bonus in self.bonuses:
            sheet = sheet.with_bonus(bonus)
        act.update(character, hero=hero, sheet=sheet)
        for part in parts:
            act.save(part)


class GrantApproval(Question, stored_as="import.approval"):
    """The GM's approval of what a file claims. `owner` is who brought the file."""

    owner: int
    character: int
    grants: Grants

    def put(self, act: Act) -> None:
        """Ask for the approval, and tell the GM of whatever the table may not see."""
        character = act.get(Character, self.character)
        shown = set(self.grants.lines(character, gm=False))
        for line in self.grants.lines(character, gm=True):
            if line not in shown:
                act.say(line, secret=True)
        act.ask(self)

    def text(self, act: Act) -> str:
        character = act.get(Character, self.character)
        claims = ". ".join(self.grants.lines(character, gm=False))
        return f"Approve what {character.name}'s file brings? {claims.removesuffix('.')}."

    def about(self, act: Act) -> str:
        return act.get(Character, self.character).name

    def choices(self, act: Act) -> Iterator[Choice]:
        if act.settings.no_gm:
            yield Choice("no", "Decline", emphasis=Emphasis.MAIN)
        else:
            yield Choice("yes", "Approve", emphasis=Emphasis.MAIN)
            yield Choice("no", "Decline")

    def answer(self, act: Act, key: str, *texts: str) -> None:
        character = act.get(Character, self.character)
        if act.settings.no_gm:
            act.say(f"With no GM, {character.name} has to earn Hero Points and gifts in play.")
            return
        if key == "no":
            act.say(f"The GM declines {character.name}'s Hero Points and gifts. The sheet stands.")
            return
        self.grants.give(act, character)
        claims = "; ".join(self.grants.lines(character, gm=False))
        act.say(
            f"{act.if_gm('The GM', 'Godtime')} approves what {character.name}'s file brings.",
            detail=claims,
        )
