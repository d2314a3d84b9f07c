"""Three years, from the first dilemma to the ending."""

import pytest

from rules.saga import content
from tests.support import ring, tree, without_gm
from tests.support.clans import dilemma
from tests.support.post import DAY, newest

MYTH = "The Rain That Was Owed"
pytestmark = pytest.mark.slow


async def walk(table, *players):
    """Play the running quest to its end, by highlighted buttons."""
    for _ in range(200):
        if table.records("quest")[-1]["phase"] == "ended":
            return
        asked = without_gm.waits(table)[-1]
        player = next(each for each in players if each.id in asked.users)
        others = (each for each in without_gm.waits(table) if player.id not in each.users)
        theirs = {choice.label for each in others for choice in each.choices}
        await ring.press_on(player, but=theirs - {each.label for each in asked.choices})
    raise AssertionError("the quest never ended")


async def test_three_years_by_post_with_a_silent_player_a_restart_and_a_quest(table, library):
    for how in ("won", "lost"):
        library[how] = dilemma(how, when=f"{MYTH} was {how}", title="The Rain Returns")
    players = [table.ann, table.bob, table.cat, table.seat("dag")]
    await ring.begin(table, *players, pace="by post", no_gm=True)
    for season in range(15):
        card, clicks = ring.vote_card(table.ann), table.interactions
        assert str(ring.date(table).season) in card.text
        voters = players[:3] if season >= 4 else players
        for at, player in enumerate(voters):
            await player.click(card, "Talk" if at else "Wait")
            if (season, at) == (7, 0):
                await table.restart()
        if season in (4, 5):
            assert table.records("ballot")
            await table.env.advance_time(2 * DAY + 60)
        assert len(ring.saga(table)["answered"]) == season + 1
        assert table.interactions - clicks == len(voters)
        if season == 1:
            await table.ann.do(newest(table.ann, "to be ended"), "Go on a quest", myth=MYTH)
            await walk(table, table.ann)
        if season == 2:
            assert f"The Rain Returns\nThis comes of the quest of {MYTH}." in card.text
        # Nobody comes back to end the season, or the Sacred Time after it.
        for _ in range(1 + (season in (4, 9))):
            await table.env.advance_time(DAY + 60)
        assert not without_gm.waiting_for_a_gm(table)
    saga = ring.saga(table)
    assert [each["year"] for each in saga["years"]] == [1625, 1626, 1627]
    assert sum(each["answer"] == "Wait" for each in saga["answered"]) >= 3
    await table.ann.click(newest(table.ann, "The heroes must walk"), "Face the doom")
    assert len(table.records("quest")[-1]["party"]) == 3
    await walk(table, *players)
    assert newest(table.ann, f"ends in {ring.saga(table)['fate']}")


async def test_highlighted_buttons_alone_lead_a_lone_player_through_the_shipped_saga(table):
    ann = table.ann
    await ann.do(await ann("play"), "Make a character", start_from="Sword of Humakt")
    await table.gm("campaign settings", no_gm=True)
    await ann.click(await ann("play"), "Start a saga")
    for _ in range(400):
        if any(each["fate"] for each in table.records("saga")):
            break
        await ring.press_on(ann)
    saga = ring.saga(table)
    assert saga["fate"]
    assert len(saga["answered"]) == 15
    assert set(content.dooms()[saga["doom"]].scenes) <= {each["id"] for each in saga["answered"]}
    assert not [line for card in tree.cards(ann)[2:] for line in without_gm.pointers(card.text)]
