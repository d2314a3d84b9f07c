"""Plays a shipped myth as a guided quest for one hero, by the words on its buttons."""

from tests.support.post import newest

WIN, LOSE = [10, 97], [97, 10]
"""The hero's die and the opposition's. No chance is high enough for a 97."""


async def set_out(table, myth, power):
    """Take Ann's hero across alone, on a failed ceremony, which gives no identification."""
    await table.gm("campaign settings", guided_quests=True)
    card = await table.ann("quest start", myth=myth, power=power, guided=True)
    await table.ann.click(card, "Join")
    await table.ann.click(card, "Begin the ceremony", dice=[90])


async def play(table, *moves):
    """Click each move: a button's words, or its words and dice. No Hero Point is spent."""
    for move in moves:
        label, dice = (move, ()) if isinstance(move, str) else move
        reply = await table.ann.click(newest(table.ann, "Waiting for"), label, dice=dice)
        for card in reply.cards:
            if any(each.startswith("Spend") for each in card.buttons):
                await table.ann.click(card, "Accept")


def ending(table):
    """The title of the quest's ending, whether it is the best, and whether it mends."""
    tale = table.record("tale")
    return tale["ending"], tale["best"], tale["mended"]
