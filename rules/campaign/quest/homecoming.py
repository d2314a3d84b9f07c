"""The return: what was temporary vanishes, and the journal gives the recap."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import tags
from rules.campaign.core import Act, Hook, Offer, View, confirm, gm_action, prompts, query
from rules.campaign.history import chronicle
from rules.campaign.history.readers import Reader
from rules.campaign.quest import party, scenes
from rules.d100.boosts import Boosts
from rules.errors import Refusal
from rules.events import Event, Topic
from rules.heroquest.quest import Phase, Quest, Quester
from rules.sheets.character import Character
from rules.store.journal import State
from rules.words import listed

_RECAPPED = (Topic.SCENE, Topic.SPEND, Topic.GAIN, Topic.LOSS, Topic.NEWS)


@Hook
def quest_ending(act: Act, quest: int, /) -> None:
    """Report that a quest is about to end. Its questers are still there."""


@dataclass(frozen=True)
class RecapView(View):
    """What everybody saw of a quest that is worth retelling."""

    quest: Quest
    party: Sequence[Character]
    events: Sequence[Event]


@gm_action("quest.homecoming.end")
def end(act: Act, sure_of: int | None = None) -> View:
    """End the quest. If something is owed it asks first, and its button names the quest."""
    quest = party.running(act)
    if sure_of not in (None, quest.id):
        raise Refusal("That quest is over. /quest end ends the one that is running now.")
    if (owed := scenes.still_owed(act, quest.id)) and not sure_of:
        lines = [f"Still to be settled: {listed(owed)}. Ending the quest now passes over that."]
        show = (Offer.of(f"Show {each}", prompts.fetch(p.card)) for each, p in owed.items())
        return confirm(f"End {quest.myth}?", lines, "End it anyway", end(quest.id), *show)
    return come_home(act, quest)


def come_home(act: Act, quest: Quest) -> View:
    if act.get(Quest, quest.id).scene.number:
        act.heading = Event(text=f"The party returns from {quest.myth}.", topic=Topic.SCENE)
    else:
        act.heading = Event(
            text=f"{quest.myth} is called off before anyone crosses.", topic=Topic.SCENE
        )
    disband(act, quest)
    act.tell([act.heading])
    return recap(quest.id).run(act)


def disband(act: Act, quest: Quest) -> None:
    scenes.close(act, quest.id)
    act.lapse(tags.quest(quest.id))
    quest_ending(act, quest.id)
    # Closing the scene may have pulled a bystander in.
    for character_id in act.get(Quest, quest.id).party:
        character, quester = act.get(Character, character_id), act.get(Quester, character_id)
        hero = character.hero
        unspent = min(hero.maximum, hero.points + quester.pledge.lasting)
        act.update(character, hero=hero.but(points=unspent))
        act.delete(quester)
        act.delete(Boosts(id=character_id))
    act.update(quest, phase=Phase.ENDED, pool_points=0, pool_mp=0)


@query("quest.homecoming.recap")
def recap(act: Act, quest_id: int) -> View:
    quest = act.get(Quest, quest_id)
    standing = (e for e in chronicle.entries_of(act, quest) if e.state is State.STANDING)
    reader = Reader(act, posting=True)
    told = [*(event for entry in standing for event in reader.events(entry)), *act.events]
    return RecapView(
        quest,
        [found for each in quest.party if (found := act.find(Character, each))],
        [event for event in told if event.topic in _RECAPPED and not event.secret],
        offers=[Offer.of("Chronicle", chronicle.tell(quest.id))],
        again=recap(quest.id),
    )
