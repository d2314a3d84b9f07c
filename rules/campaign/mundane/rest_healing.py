"""Heals, at a rest in the God Time, the wounds that a quester brought there."""

from rules.campaign.characters import lookup
from rules.campaign.core import Act
from rules.campaign.mundane import dying, wounding
from rules.heroquest.god_time import Rest
from rules.mundane.injuries import Injuries, full_points
from rules.sheets.character import Character


def heal_wounds(act: Act, patient: Character, rest: Rest) -> None:
    before = injuries = lookup.part(act, Injuries, patient.id)
    if before.slain:
        return
    body = patient.sheet.body()
    for hurt in before.hurts:
        mended = rest.restores(hurt.damage)
        injuries = injuries.with_hurt(hurt.healed(mended, full_points(body, hurt.location)))
    if regained := injuries.left(body) - before.left(body):
        wounding.store(act, injuries)
        news = f"{patient.name} heals by {regained}, and has {injuries.total_line(body)}."
        act.say(news, detail="; ".join(injuries.lines(body)), secret=patient.owner is None)
        dying.follow_up(act, patient)
