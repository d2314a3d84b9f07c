import pytest

from tests.support.driver import Reply


async def test_plain_rolls_need_no_campaign_and_are_not_stored(server):
    assert "42 → Success" in await server.ann("roll", what="65%", dice=[42])
    assert "2D6+3 = 12" in await server.ann("roll", what="2d6+3", dice=[4, 5])
    assert "2D6−1 = 8" in await server.ann("roll", what="2d6", modifier=-1, dice=[4, 5])
    await server.ann("roll", what="Air", refused="no campaign here")
    assert server.sql("SELECT * FROM journal") == []


async def test_rolls_work_in_a_dm(server):
    server.rng.load(1)
    assert "1 → Critical" in Reply(await server.ann.member.user.slash("roll", what="0"))


async def test_96_fails_at_any_chance(server):
    assert "96 → Failure" in await server.ann("roll", what="500", dice=[96])


async def test_a_label_neither_pings_nor_formats(server):
    card = await server.ann("roll", what="1d6 *@everyone* <@1>")
    assert card.message.embeds[0].title == "Roll: \\*@\u200beveryone\\* \\<@1>"
    assert server.env.http_requests[-1].json["data"]["allowed_mentions"] == {"parse": []}


async def test_the_longest_roll_keeps_its_total(server):
    what = "+".join(["30d999"] * 28)
    assert "= 839,160" in await server.ann("roll", what=what, dice=[999] * 840)


async def test_roll_again_is_anybodys_new_roll(table):
    card = await table.ann("roll", what="1d8+1 axe", dice=[3])
    again = await table.bob.click(card, "Roll again", dice=[7])
    assert "1D8+1 = 4" in card
    assert "1D8+1 = 8" in again


@pytest.mark.parametrize("campaign", [True, False])
async def test_a_secret_roll_is_revealed_as_it_was_rolled(server, campaign):
    if campaign:
        await server.gm("campaign start", name="Prax")
    card = await server.ann("roll", what="1d1000", secret=True, dice=[777])
    assert card.private
    if campaign:
        assert "777" in (await server.gm("log")).words
        assert "777" not in (await server.bob("log")).words
    shown = (await server.ann.click(card, "Reveal")).last
    assert not shown.private
    assert "1D1000 = 777" in shown
    assert "Rolled in secret" in shown


async def test_a_secret_roll_from_before_the_campaign_can_be_revealed(server):
    card = await server.ann("roll", what="1d1000", secret=True, dice=[777])
    await server.gm("campaign start", name="Prax")
    assert "777" in (await server.ann.click(card, "Reveal")).last


async def test_a_secret_roll_shows_the_gm_all_and_reveals_no_hidden_number(table):
    await table.character(table.ann, "Orla", {"Air": 40})
    options = {"what": "Air", "character": "Orla", "against": "137", "secret": True}
    card = await table.gm("roll", **options, dice=[20, 63])
    assert "137%" in card
    assert "137" not in (await table.gm.click(card, "Reveal")).last


async def test_the_runequest_style(table):
    await table.gm("campaign settings", style="RuneQuest")
    assert "10 → Special" in await table.ann("roll", what="50", dice=[10])
    card = await table.ann("roll", what="120", against="180", dice=[41, 50])
    assert "120%, judged at 40" in card
    assert "The opposition wins" in card


async def test_resistance(table):
    await table.character(table.ann, "Orla", {"POW": 14}, hero_points=1)
    assert "(15 against 12) 65%" in await table.ann("resist", active="POW", passive=12)
    assert "(8 against 12) 30%" in await table.bob("resist", active="8", passive=12)


async def test_a_gm_run_character_rolls_without_showing_numbers(table):
    await table.gm("character create", name="Gagarth", gm_run=True)
    assert (await table.gm("character set", ability="Air", value="137", character="gag")).private
    card = await table.gm("roll", what="Air", character="Gagarth", dice=[63])
    assert card.text == "Gagarth rolls Air\nSuccess"
    await table.ann("character show", character="Gagarth", refused="No character")
    assert await table.ann.suggestions("character show", "character") == []
    assert await table.ann.suggestions("roll", "what", character="Gagarth") == []


async def test_undoing_a_reveal_shows_the_channel_no_more_than_it_saw(table):
    await table.character(table.ann, "Orla", {"Air": 40})
    card = await table.gm("roll", what="Air", character="Orla", against="137", secret=True)
    shown = (await table.gm.click(card, "Reveal")).last
    await table.gm("undo")
    assert shown.text == "Undone"


async def test_a_sum_without_dice_is_no_roll(table):
    await table.ann("roll", what="65+20", refused="no dice in it")


@pytest.mark.parametrize(("rival", "called"), [("Orla", "Bran"), ("Bran", "Orla")])
async def test_a_call_to_all_can_be_opposed_by_any_one_of_them(table, rival, called):
    await table.character(table.ann, "Orla")
    await table.character(table.bob, "Bran")
    assert f": {called} to roll Air" in await table.gm("call", what="Air", against=rival)
    await table.gm("call", what="Air", character=rival, against=rival, refused="own roll")
    await table.gm("roll", what="Air", character=rival, against=rival, refused="own roll")


async def test_a_number_typed_for_the_gms_character_stays_hidden(table):
    await table.character(table.ann, "Orla")
    await table.gm("character create", name="Gagarth", gm_run=True)
    reply = await table.gm("call", what="Air", against="Gagarth: 137")
    assert reply.private
    assert "137" not in reply.last.words


async def test_a_rival_is_told_the_chance_that_was_typed_for_them(table):
    await table.character(table.ann, "Orla")
    await table.character(table.bob, "Bran")
    assert "Bran to oppose with 5%." in await table.ann("roll", what="Air", against="Bran: 5")


@pytest.mark.parametrize("what", ["Air+20", "Air − 20", "Air 80%", "-5"])
async def test_an_ability_with_a_number_after_it_is_not_rolled_at_zero(table, what):
    await table.character(table.ann, "Orla", {"Air": 80})
    await table.ann("roll", what=what, refused="any bonus as a modifier")
    await table.ann("will task", skill=what, difficulty=20, refused="any bonus as a modifier")
