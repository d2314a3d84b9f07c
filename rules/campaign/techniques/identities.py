"""Whom an entity is identified with: taking an identity, and losing it."""

from abc import abstractmethod

from rules import tags
from rules.campaign.core import Act, Hook, Question
from rules.campaign.core.cards import Prompt
from rules.campaign.quest import party
from rules.campaign.rolls import roll_text
from rules.events import Brief, Tone, Topic
from rules.heroquest.entities import Entity
from rules.heroquest.identification import Depth, Identity
from rules.heroquest.quest import Quester


@Hook
def claimed(act: Act, being: int, /) -> None:
    """Report that a being has taken an identity, or upheld it against a rival."""


class AboutIdentity(Question):
    """A question that is withdrawn when an identity that it rests on is lost."""

    @abstractmethod
    def bearers(self) -> tuple[int, ...]:
        """List the entities whose identities the question rests on."""


def take(act: Act, entity: Entity, identity: Identity) -> None:
    """Replace an entity's identity. Call `claimed` once the rest of the news is told."""
    _strip(act, entity)
    act.update(entity, identity=identity)
    figure = identity.figure.name
    how, detail = {
        Depth.FULL: ("fully", f"They may cast any of {figure}'s Rune magic."),
        Depth.PARTIAL: ("partly", "Others get +40 to change or dispute who they are."),
    }[identity.depth]
    news = f"{entity.name} is {how} identified with {figure}."
    brief = None
    if roll_text.is_companion(act, entity.character):
        partly = "" if identity.depth is Depth.FULL else ", in part"
        brief = Brief(text=f"{entity.name} becomes {figure}{partly}.", group="masks")
    act.say(news, Topic.GAIN, detail=detail, tone=Tone.GOOD, brief=brief)


def lose(act: Act, entity: Entity) -> None:
    """Leave an entity faceless, if it is not already."""
    if identity := act.get(Entity, entity.id).identity:
        act.say(f"{entity.name} is no longer {identity.figure.name}, and is faceless.", Topic.LOSS)
    _strip(act, entity)


def _strip(act: Act, entity: Entity) -> None:
    unmerge(act, entity)
    act.update(entity, identity=None)
    if quester := act.find(Quester, entity.character or 0):
        act.update(quester, brought=())
    for prompt in pending(act, entity):
        with act.aside():
            act.resume(prompt.card)
            act.delete(prompt)
            act.say(f"That has passed: {entity.name} is no longer who they were.")


def pending(act: Act, entity: Entity) -> list[Prompt]:
    """List the prompts that rest on an entity's identity."""
    return [
        prompt
        for quest in party.in_scene(act, entity.quest)
        for prompt in act.all(Prompt, tags.quest(quest))
        if isinstance(prompt.question, AboutIdentity) and entity.id in prompt.question.bearers()
    ]


def unmerge(act: Act, entity: Entity) -> None:
    if other := act.find(Entity, act.get(Entity, entity.id).merged_with or 0):
        for soul in (entity, other):
            act.update(soul, merged_with=None, rolled_last=False)
        act.say(f"The souls of {entity.name} and {other.name} part.", Topic.NEWS)
