import re

import pytest
from discord import app_commands

from bot.manual.answers import manual
from bot.manual.topics import topics


def commands(table):
    walked = table.env.bot.tree.walk_commands()
    return {each.qualified_name: each for each in walked if isinstance(each, app_commands.Command)}


def links(card):
    return re.findall(r"</([a-z -]+):([0-9]+)>", card.text)


async def test_the_first_steps_name_real_commands_and_lead_to_the_topics(server):
    card = await server.ann("help")
    assert card.private
    ids = {each.name: str(each.id) for each in await server.env.bot.tree.fetch_commands()}
    assert links(card)[0] == ("play", ids["play"])
    assert all(
        name in commands(server) and ids[name.split()[0]] == id_ for name, id_ in links(card)
    )
    assert len(card.options) == len(topics()) + sum(each.in_menu for each in manual().answer)
    await server.ann.click(card, "hero:")
    assert f"</hero spend:{ids['hero']}> Add 20" in card
    await server.ann.click(card, "/hero spend")
    assert "Needs\npoints How many (1 to 9,999)" in card
    await server.ann.click(card, "All topics")
    assert "Buttons do the rest" in card


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("dice", "roll"),
        ("sheet", "character show"),
        ("stat block", "character import"),
        ("hero points", "hero spend"),
        ("delete my data", "privacy"),
        ("cults", "cult forecast"),
        ("How do I take back a mistake?", "undo"),
        ("crystals", "spell crystal"),
    ],
)
async def test_it_answers_peoples_own_words(table, words, command):
    assert command in dict(links(await table.ann("help", topic=words)))


async def test_a_player_is_not_shown_the_gms_commands(table):
    for topic in (None, "cults", "cult", "quest"):
        options = {"topic": topic} if topic else {}
        gms, players = [
            set(dict(links(await each("help", **options)))) for each in (table.gm, table.ann)
        ]
        assert gms & {"cult turn", "quest scene"}
        assert not players & {"cult turn", "quest scene"}


async def test_it_works_in_a_dm(server):
    result = await server.ann.member.user.slash("help", topic="roll")
    assert result.response.embeds[0].title == "Help: /roll"


async def test_every_command_of_the_tree_is_in_a_topic_with_its_options(server):
    told = {each.name: each for topic in topics() for each in topic.commands}
    assert {name: [o.name for o in each.options] for name, each in told.items()} == {
        name: [each.display_name for each in command.parameters]
        for name, command in commands(server).items()
    }
    for topic in topics():
        card = await server.ann("help", topic=topic.name)
        assert all(f"/{each.name}" in card for each in topic.commands)
        assert len(card.options) == len(topic.commands) * (len(topic.commands) > 1)


async def test_a_topic_is_found_as_it_is_typed_or_suggested(server):
    assert "myth power" in await server.ann("help", topic="/Quest  Start")
    slip = await server.ann("help", topic="qeust")
    assert "Help: quest" in await server.ann.click(slip, "Did you mean quest?")
    assert "quest ceremony" in await server.ann.suggestions("help", "topic", "cere")
