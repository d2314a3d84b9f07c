"""A god's silence: whom the bad fate reaches, the Rune magic that it stops, and its end."""

from rules.calendar import Date
from rules.campaign.core import Act
from rules.campaign.quest import preparation
from rules.campaign.world import communities
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest import pantheon
from rules.heroquest.community import Community
from rules.heroquest.figures import Figure
from rules.heroquest.quest import Quest
from rules.heroquest.silence import Silence, is_cult_of
from rules.heroquest.trouble_kinds import TroubleKind
from rules.sheets.character import Character
from rules.words import listed


def _belongs(character: Character, community: Community) -> bool:
    """Say whether a hero belongs to a community: by a Passion, by their cult, or by its honour."""
    return bool(
        preparation.passions_for(character, community)
        or is_cult_of(character.sheet.cult, community.name)
        or community.id in character.hero.congregations
    )


def _god_of(act: Act, cult: str | None) -> str | None:
    """Name a cult's god, so that the silence reaches all of that god's cults."""
    known = (*pantheon.starters(), *act.names(Figure))
    return max((god for god in known if is_cult_of(cult, god)), key=len, default=cult)


def fall_silent(act: Act, quest: int, character: int, kind: TroubleKind) -> None:
    """Bring a god's silence on those whom the quest is for, or else on the quester's people."""
    if kind is not TroubleKind.SILENCE:
        return
    hero = act.get(Character, character)
    behind = [each for each in communities.behind(act, act.get(Quest, quest)) if each.is_living]
    own = (each for each in communities.living(act) if preparation.passions_for(hero, each))
    stricken, earlier = behind or list(own)[:1], act.find(Silence, character)
    reached = {*(earlier.communities if earlier else ()), *(each.id for each in stricken)}
    god = _god_of(act, hero.sheet.cult)
    act.save(Silence(id=character, god=god, communities=tuple(sorted(reached))))
    whom = listed([hero.name, *(each.name for each in stricken if god)])
    act.say(
        f"Until {act.date.season} ends, the Rune magic of {god or 'their god'} fails for {whom}.",
        Topic.LOSS,
        tone=Tone.BAD,
    )


def stopping(act: Act, caster: Character, cult: str | None) -> Silence | None:
    """Find the silence that stops the Rune magic which somebody has from a cult or a god."""
    for silence in act.all(Silence):
        stricken = filter(None, (communities.find(act, each) for each in silence.communities))
        belongs = any(_belongs(caster, each) for each in stricken)
        if silence.stops(caster.id, cult, of_the_community=belongs):
            return silence
    return None


def check(act: Act, caster: Character, cult: str | None) -> None:
    """Refuse Rune magic that would fail, before it is paid for."""
    if silence := stopping(act, caster, cult):
        raise Refusal(
            f"A bad fate has stopped the Rune magic of {silence.god or 'their god'} for "
            f"{caster.name}, until {act.date.season} ends. Spirit magic and gifts still work."
        )


def end_with_the_season(act: Act, before: Date, after: Date) -> None:
    for silence in act.all(Silence) if before.next_season().day <= after.day else ():
        act.delete(silence)
        hero = act.get(Character, silence.id)
        news = f"The Rune magic of {silence.god or 'their god'} works again for {hero.name}."
        act.say(news, Topic.NEWS, secret=hero.owner is None)
