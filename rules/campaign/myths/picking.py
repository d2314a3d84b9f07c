"""The return from a myth: picking the changes that were made in earnest."""

from collections.abc import Iterator
from typing import ClassVar

from rules import tags
from rules.campaign.core import Act, Choice, Emphasis, PickList, Question
from rules.campaign.core.forms import MAX_OPTIONS
from rules.campaign.myths import remembering
from rules.errors import NotFound
from rules.events import Topic
from rules.heroquest.quest import Quest
from rules.model import ABSENT
from rules.myths.memory import LastingChange, MadeChange, Witness
from rules.sheets.character import Character
from rules.words import count


def ask(act: Act, quest_id: int) -> None:
    """Leave the quest's changes on a card of their own, which waits on after the quest."""
    if not (deeds := remembering.memory(act, quest_id).deeds):
        return
    quest = act.get(Quest, quest_id)
    with act.aside():
        act.quest = None
        card = act.start_card(f"What lasts of {quest.myth}")
        act.say("A change that was made in earnest becomes a part of the myth.")
        act.drafts[card].opens_notes = not act.settings.no_gm
        kind = PartysPick if act.settings.no_gm else GmsPick
        act.ask(kind(ended=quest_id, left=dict(enumerate(deeds))))


class Picking(Question):
    """The changes that have yet to be kept or dropped."""

    ended: int
    left: dict[int, MadeChange]

    def pickers(self, act: Act) -> list[int | None]:
        return []

    def _earlier(self, act: Act) -> list[LastingChange]:
        myths = dict.fromkeys(tags.myth(deed.change.myth) for deed in self.left.values())
        every = (each for myth in myths for each in act.all(LastingChange, myth))
        return [each for each in every if each.made[0].quest != self.ended][-MAX_OPTIONS:]

    def text(self, act: Act) -> str:
        lines = (f"\n• {d.change.station}: {d.change.text} ({d.name})" for d in self.left.values())
        return f"Which were made in earnest?{''.join(lines)}"

    def choices(self, act: Act) -> Iterator[Choice]:
        who, several = self.pickers(act), len(self.left) > 1
        yield Choice("all", "Keep them all" if several else "Keep it", who, Emphasis.MAIN)
        yield Choice("none", "Drop them all" if several else "Drop it", who)
        for at, deed in self.left.items() if several else ():
            yield Choice(str(at), deed.change.text, who, menu="Keep just one, for a start…")
        if earlier := {str(each.id): each.change.text for each in self._earlier(act)}:
            new = {str(at): deed.change.text for at, deed in self.left.items()}
            for key, words in (("same", "repeats"), ("contrary", "contradicts")):
                boxes = [PickList("This change", new), PickList(f"{words.capitalize()}", earlier)]
                yield Choice(key, f"One {words} an earlier one…", who, boxes=boxes)

    def answer(self, act: Act, key: str, *texts: str) -> "Picking | None":
        picked = texts[0] if texts else key
        done = [at for at in self.left if picked in ("all", "none", str(at))]
        earlier = next(
            (each for each in self._earlier(act) if [str(each.id)] == [*texts[1:]]), None
        )
        if not done or (texts and not earlier):
            raise NotFound("That change has been dealt with. Pick again.")
        if key == "none":
            act.say("The rest is forgotten.")
        for deed in (self.left[at] for at in done if key != "none"):
            if earlier and key == "contrary":
                self._contradict(act, deed, earlier)
            else:
                self._keep(act, deed, earlier)
        left = {at: deed for at, deed in self.left.items() if at not in done}
        return self.but(left=left) if left else None

    def _keep(self, act: Act, deed: MadeChange, earlier: LastingChange | None) -> None:
        known = act.all(LastingChange, tags.myth(deed.change.myth))
        old = earlier or next((each for each in known if each.change.is_like(deed.change)), None)
        witness = Witness(quest=self.ended, name=deed.name, character=deed.character, date=act.date)
        new = (old or LastingChange(change=deed.change)).made_again(witness, deed.depth)
        (act.save if old else act.add)(new)
        change = new.change
        if new.holds:
            act.say(f"{change.myth} is changed, at {change.station}: {change.text}.", Topic.NEWS)
        else:
            more = f"It holds after {count(deed.depth - len(new.made), 'more quest')}"
            act.say(f"Some now tell it so: {change.text}.", Topic.NEWS, detail=more)

    def _contradict(self, act: Act, deed: MadeChange, earlier: LastingChange) -> None:
        if left := earlier.contradicted(self.ended, deed.depth):
            act.save(left)
            more = f"It is undone after {count(deed.depth - len(left.denied), 'more quest')}"
            act.say(f"Some now doubt this: {earlier.change.text}.", Topic.NEWS, detail=more)
        else:
            act.delete(earlier)
            act.say(f"It is no longer told that: {earlier.change.text}.", Topic.NEWS)


class GmsPick(Picking, stored_as="myth.picking"):
    """The GM's pick. A fact's name may be a secret until it is kept."""

    private: ClassVar[bool] = True
    veil: ClassVar[str] = "The GM picks the changes that last."


class PartysPick(Picking, stored_as="myth.picking.party"):
    """The pick of a party that has no GM."""

    for_anyone: ClassVar[bool] = True

    def pickers(self, act: Act) -> list[int | None]:
        party = (act.find(Character, each) for each in act.get(Quest, self.ended).party)
        return [each.owner for each in party if each and (each.owner or 0) >= ABSENT]
