import re

from discord import app_commands

from bot.manual.topics import topics


def commands(table):
    walked = table.env.bot.tree.walk_commands()
    return {each.qualified_name: each for each in walked if isinstance(each, app_commands.Command)}


async def test_the_first_steps_name_real_commands_and_lead_to_the_topics(server):
    card = await server.ann("help")
    assert card.private
    steps = " ".join(field.value for field in card.message.embeds[0].fields)
    known = {*commands(server), *(f"help {topic.name}" for topic in topics())}
    assert set(re.findall(r"`/([a-z]+(?: [a-z]+)?)", steps)) <= known
    assert len(card.options) == len(topics())
    await server.ann.click(card, "hero:")
    assert "/hero spend Add 20" in card
    await server.ann.click(card, "/hero spend")
    assert "Needs\npoints How many (1 to 9,999)" in card
    await server.ann.click(card, "All topics")
    assert "/roll 65" in card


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
    await server.ann("help", topic="qeust", refused="Did you mean quest")
    assert "quest ceremony" in await server.ann.suggestions("help", "topic", "cere")
