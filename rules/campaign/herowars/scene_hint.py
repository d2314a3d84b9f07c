"""What a scene that is played with Hero Wars says on its card."""

from rules.campaign.core import Act
from rules.heroquest.quest import Game, Quest
from rules.herowars import ratings
from rules.words import signed


def say_what_is_next(act: Act, quest_id: int) -> None:
    scene = act.get(Quest, quest_id).scene
    if scene.game is not Game.HERO_WARS:
        return
    if points := ratings.from_percentage(scene.modifier):
        act.say(f"The scene's modifier is {signed(points)} to a rating.")
    act.say(
        "Next: /herowars augment and /herowars contest"
        + act.if_gm(", or the GM's /herowars start.", ".")
    )
