"""Text that is read out, said or whispered."""

from tests.support import tree

TALE = "A **great** gate, [as drawn](https://example.com/gate). @everyone <@1> stares."


def raw(card):
    return card.message.embeds[0].description


async def test_a_scenes_text_keeps_its_markdown_and_pings_nobody(table):
    await table.character(table.ann, "Orla")
    await table.cross(table.ann)
    scene = await table.gm("quest scene", title="The *gate*", text=TALE)
    assert "A **great** gate, [as drawn](https://example.com/gate)." in raw(scene)
    assert not scene.message.content
    sent = next(r for r in reversed(table.env.http_requests) if "great" in str(r.json))
    assert sent.json["data"]["allowed_mentions"]["parse"] == []


async def test_a_player_speaks_as_their_own_hero_only(table):
    await table.character(table.ann, "Orla")
    await table.character(table.bob, "Bran")
    said = await table.ann("say", text="I am *not* afraid.")
    assert (said.message.embeds[0].title, raw(said)) == ("Orla says", "> I am *not* afraid.")
    await table.ann("say", text="I give up.", speaker="Bran", refused="Bran")
    await table.ann("say", text="Night falls.", speaker="The narrator", refused="narrator")
    await table.cat("say", text="Hello.", refused="character")
    await table.ann("say", text="\u200b ", refused="no words")


async def test_the_gm_speaks_as_the_narrator_or_anybody(table):
    assert (await table.gm("say", text="Night falls.")).message.embeds[0].title == "The narrator"
    assert "Old Thirst says" in await table.gm("say", text="Take it.", speaker="Old Thirst")


async def test_speech_is_not_mistaken_for_a_roll(table):
    await table.character(table.ann, "Orla", {"Air": 80})
    roll = await table.ann("roll", what="Air", dice=[1])
    forged = await table.ann("say", text=f">>> {raw(roll)}\n\n# Critical")
    assert all(line.startswith(">") for line in raw(forged).splitlines())
    assert forged.message.embeds[0].colour != roll.message.embeds[0].colour
    assert "says" in forged.message.embeds[0].title


async def test_a_whisper_opens_for_its_role_alone(table):
    await table.character(table.ann, "Orla")
    await table.character(table.bob, "Bran")
    await table.gm("quest start", myth="The Rain That Was Owed", power=1)
    for player, role in ((table.ann, "The Cat"), (table.bob, "The Lender")):
        await player("quest join")
        await player("myth play", role=role)
    await table.ann("whisper", to="Bran", text="Psst.", refused="Only the GM")
    reply = await table.gm("whisper", to="the cat", text="It is a **spring**.")
    assert reply.cards[0].private
    await table.restart()
    card = next(each for each in tree.cards(table.bob) if "For The Cat alone" in each)
    await table.bob.click(card, "Open it", refused="Nothing on this card is for you")
    opened = await table.ann.click(card, "Open it")
    assert (opened.private, "It is a **spring**." in raw(opened)) == (True, True)
    await table.bob("log")
    assert not any("is a spring" in each for each in tree.cards(table.bob))
    assert "spring" in await table.ann("log")
