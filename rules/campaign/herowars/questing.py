"""A contest's place in a quest."""

from rules.campaign.core import Act
from rules.campaign.quest import scenes
from rules.heroquest.quest import Game, Phase, Quest
from rules.herowars import ratings
from rules.words import signed


def here(act: Act) -> Quest | None:
    return act.first(Quest, f"channel:{act.caller.channel}") if act.in_campaign else None


def file(act: Act) -> None:
    """File the action under the channel's quest, so that a new scene settles what it leaves."""
    if quest := here(act):
        act.quest = quest.id


def offer_verdict(act: Act) -> None:
    """A contest has ended. If its scene is played with Hero Wars, the GM may now conclude that."""
    quest = act.find(Quest, act.episode.quest) if act.episode.quest else None
    if quest is None or quest.phase is not Phase.UNDER_WAY:
        return
    if quest.scene.game is Game.HERO_WARS and quest.scene.won is None:
        act.offer("GM: scene won", scenes.declare(True, quest.id, quest.scene.number))
        act.offer("GM: scene lost", scenes.declare(False, quest.id, quest.scene.number))


@scenes.scene_began.follow
def _say_what_is_next(act: Act, quest_id: int) -> None:
    scene = act.get(Quest, quest_id).scene
    if scene.game is not Game.HERO_WARS:
        return
    if points := ratings.from_percentage(scene.modifier):
        act.say(f"The scene's modifier is {signed(points)} to a rating.")
    act.say("Next: /herowars augment and /herowars contest, or the GM's /herowars start.")
