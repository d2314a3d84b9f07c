"""Starting a quest, in a myth of the library or in one that is improvised."""

from collections.abc import Iterator
from typing import ClassVar

from rules.campaign.core import Act, Choice, Emphasis, Question, action
from rules.campaign.myths import library
from rules.campaign.quest import party
from rules.campaign.world import communities, current_saga
from rules.errors import NotAllowed
from rules.events import Event
from rules.heroquest.quest import Quest, QuestKind
from rules.saga import ending


@action("quest.party.start")
def start(
    act: Act,
    myth: str,
    power: int,
    supporters: int = 0,
    kind: QuestKind | None = None,
    community: str | None = None,
    guided: bool = False,
    against: str | None = None,
) -> None:
    guided |= act.settings.no_gm
    if not (guided or act.is_gm) and library.may_start_guided(act):
        raise NotAllowed("Only the GM can lead a quest. Set “guided”, and Godtime leads it.")
    if not (guided and library.may_start_guided(act)) or supporters or kind:
        act.require_gm()
    party.check_vacant(act)
    if guided:
        myth = library.guidable(library.pick(act, myth).myth).name
    title, usual_kind = library.name_and_kind(act, myth)
    _keep_the_doom_for_last(act, title)
    quest = Quest(
        myth=title,
        power=power,
        kind=kind or usual_kind,
        channel=act.caller.channel,
        supporters=supporters,
        guided=guided,
        against=against,
        communities=(communities.pick(act, community).id,) if community else (),
    )
    if similar := library.similar(act, myth):
        act.start_card(f"Which myth is “{title}”?", secret=True)
        act.ask(WhichMyth(planned=quest, kind=kind, similar=tuple(similar)))
    else:
        party.set_out(act, quest)


def _keep_the_doom_for_last(act: Act, title: str) -> None:
    saga = None if act.is_gm else current_saga.running(act)
    if saga and title == ending.doom_of(saga).myth and not ending.has_come(saga, act.date):
        raise NotAllowed(f"{title} waits for the last Sacred Time of the saga.")


class WhichMyth(Question, stored_as="quest.which"):
    """A quest whose name is close to some of the library's. `kind` is the one that the GM gave."""

    fleeting: ClassVar[bool] = True

    planned: Quest
    kind: QuestKind | None
    similar: tuple[str, ...]

    def text(self, act: Act) -> str:
        return "The library has no myth of just that name. Did you mean one of these?"

    def choices(self, act: Act) -> Iterator[Choice]:
        for at, title in enumerate(self.similar):
            yield Choice(str(at), title, emphasis=Emphasis.PLAIN if at else Emphasis.MAIN)
        yield Choice("new", f"Improvise “{self.planned.myth}”")
        yield Choice("cancel", "Cancel")

    def answer(self, act: Act, key: str, *texts: str) -> None:
        if key == "cancel":
            act.say("No quest is started.")
            return
        party.check_vacant(act)
        quest = self.planned.but(channel=act.caller.channel)
        if key != "new":
            title, usual_kind = library.name_and_kind(act, self.similar[int(key)])
            quest = quest.but(myth=title, kind=self.kind or usual_kind)
        act.say(f"It is {quest.myth}.")
        act.heading = Event(text=f"A heroquest: {quest.myth}")
        party.set_out(act, quest)
