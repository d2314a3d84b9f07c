"""Hero Wars, and Will and force, are on only where the GM says so."""

from tests.play.files.test_campaign_files import export

GIFT = {"name": "Feather", "power": 2, "character": "Orla"}


async def test_only_the_gm_turns_a_game_on_and_it_can_be_undone(table):
    await table.ann("campaign games", game="Hero Wars", enabled=True, refused="Only the GM")
    assert "Hero Wars" not in await table.ann("campaign show")
    await table.gm("campaign games", game="Hero Wars", enabled=True)
    assert "Hero Wars" in await table.ann("campaign show")
    await table.gm("undo")
    assert table.record("games")["on"] == []


async def test_a_players_use_of_will_turns_on_no_house_rule_even_after_an_import(table):
    await table.character(table.ann, "Orla")
    await table.ann("wizardry shirt", points=1)
    await table.cross(table.ann)
    assert "Will" not in await table.gm("gift grant", **GIFT)
    away, (file,) = table.elsewhere(), await export(table.gm)
    await away.gm("campaign import", file=file)
    assert [each["on"] for each in table.records("games")] == [[], []]
