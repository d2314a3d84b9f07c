"""A season's public card, which holds only news."""

from rules.campaign.core import Act
from rules.events import Event, Topic

_TOLLS_TOLD = 3


def tidy(act: Act, quiet: str, *, dated: bool) -> None:
    """Keep rest and healing off the season's card. If `dated`, end it with the new date."""
    story = act.card.story
    told, today = (story[:-1], story[-1:]) if dated else (story, ())
    news = [each for each in told if each.topic and not each.secret]
    tolls = [each for each in news if each.topic is Topic.LOSS]
    if tolls[_TOLLS_TOLD:]:
        news = [each for each in news if each.topic is not Topic.LOSS]
        news.append(Event(text="Trouble takes its toll of many a clan. /log has the count."))
    lines = [_as_an_item(each) for each in news] or [Event(text=quiet)]
    secrets = (each for each in told if each.secret)
    act.edit(story=(*lines, *secrets, *(each.but(detail="") for each in today)))


def _as_an_item(event: Event) -> Event:
    brief = event.brief
    if brief and brief.text:
        brief = brief.but(text=f"• {brief.text}")
    return event.but(text=event.text and f"• {event.text}", brief=brief)
