"""A command's form: what it lists, what it asks, and what it does with a slip."""

import pytest

from tests.support import forms

MYTH = "The Rain That Was Owed"


@pytest.fixture
async def heroes(table):
    await table.character(table.ann, "Orla", {"Air": 80}, hero_points=1)
    await table.character(table.bob, "Bran", {"Air": 40})
    await table.character(table.cat, "Cara")
    return table


def listed(reply, label):
    return forms.labels(forms.boxes(reply.result.modal)[label])


async def test_play_offers_each_person_only_what_they_can_do(heroes):
    await heroes.gm("character create", name="Villain", gm_run=True)
    home = await heroes.ann("play")
    assert not {"Hero Wars", "Edit a cult", "Combats and contests"} & set(home.options)
    page = await heroes.ann.click(home, "The quest")
    assert page.buttons == ["The party", "Back"]
    form = await heroes.ann.do(await heroes.ann.click(page, "Back"), "Characters", "Show a sheet")
    assert "Orla" in form
    assist = await heroes.ann.click(
        await heroes.ann.click(await heroes.ann("play"), "Rolls"), "Assist"
    )
    assert listed(assist, "target") == ["Bran", "Cara", "Orla"]


async def test_play_leads_with_what_waits_and_with_consent(heroes):
    await heroes.gm("call", what="Air", character="Orla")
    home = await heroes.ann("play")
    assert "Waiting for you\nOrla to roll Air" in home
    assert "Waiting for you" not in await heroes.bob("play")
    assert "30 → Success" in await heroes.ann.click(home, home.highlighted[0], dice=[30])

    apart = heroes.bob.at(heroes.guild.create_text_channel("apart"))
    await apart(
        "cult found", name="Lodge", god="Yinkin", holy_place="Hill", members=60, funds=2_000
    )
    home = await heroes.gm("play")
    asked = await heroes.gm.click(home, home.highlighted[0])
    await heroes.gm.click(asked, asked.highlighted[0])
    assert heroes.record("cult")["name"] == "Lodge"


async def test_rolls_are_called_for_from_some(heroes):
    path = ("Call for rolls", "Air")
    call = await heroes.gm.do(
        await heroes.gm("play"), *path, character=["Orla", "Cara"], modifier="−10"
    )
    assert "Orla and Cara to roll" in call
    assert "Air 80 − 10 modifier = 70" in await heroes.ann.click(call, "Roll", dice=[5])


async def test_further_options_and_new_names_are_asked_for_next(heroes):
    gm = heroes.gm
    more = await gm.do(
        await gm("play"), "Start a quest", myth="Something else", power="3", more=["Kind"]
    )
    await gm.do(more, "Go on", myth="My own tale", kind="This World")
    quest = heroes.record("quest")
    assert (quest["myth"], quest["power"], quest["kind"]) == ("My own tale", 3, "This World")


@pytest.mark.parametrize(("typed", "why"), [("1,5", "a whole number"), ("0", "runs from 1 to")])
async def test_a_bad_number_is_named_and_can_be_put_right(table, typed, why):
    path = ("Time, communities", "Let days pass")
    refusal = await table.gm.do(await table.gm("play"), *path, days=typed, refused=why)
    assert "1,000 days pass" in await table.gm.do(refusal, "Back to the form", days="1,000")


async def test_a_list_past_discords_menus_is_paged_or_searched(table):
    for start in (0, 50, 100):
        rows = "".join(f"Hero {n:03},9\n" for n in range(start, start + 50))
        await table.gm(
            "character import", file=("a.csv", f"Name,POW\n{rows}".encode()), gm_run=True
        )
    picks = await table.gm.do(await table.gm("play"), "Characters", "Mark as dead")
    assert (len(picks.options), picks.options[-1]) == (100, "Hero 099")
    await table.gm.do(await table.gm.click(picks, "Next page"), "Hero 149", status="dead")
    await table.gm.do(picks, "Type it", character="hero 007", status="lost")
    fates = {c["name"]: c["status"] for c in table.records("character") if c["status"] != "active"}
    assert fates == {"Hero 149": "dead", "Hero 007": "lost"}


async def test_a_half_filled_form_never_runs_without_what_was_typed(heroes):
    path = ("The quest", "Deal damage")
    form = await heroes.gm.click(await heroes.gm.click(await heroes.gm("play"), path[0]), path[1])
    more = await heroes.gm.fill(form, character="Orla", amount="3")
    assert "Orla loses 3 MP" in more
    more = await heroes.gm.do(
        await heroes.gm("play"), "Start a quest", myth=MYTH, power="1", supporters=90, more=["Kind"]
    )
    await heroes.restart()
    refusal = await heroes.gm.click(more, "Go on", refused="put away")
    assert refusal.buttons == ["Start a quest"]


async def test_a_refusal_offers_only_what_its_reader_can_do(table):
    assert (await table.ann("roll", what="Air", refused="no character")).buttons == [
        "Make a blank character"
    ]
    assert (await table.ann("quest join", refused="No quest")).buttons == []
    assert (await table.gm("quest end", refused="No quest")).buttons == ["Start a quest"]


async def test_the_gms_form_opens_for_nobody_else(heroes):
    quest = await heroes.gm("quest start", myth=MYTH, power=1)
    await heroes.ann.click(quest, "GM: hold the ceremony", refused="Only the GM")


async def test_a_gift_that_needs_an_identity_says_so_first_and_offers_it(heroes):
    await heroes.cross(heroes.ann, heroes.bob)
    await heroes.gm("quest scene", title="On")
    offer = await heroes.gm("gift offer", name="Helm", source="Orlanth", challenge="short contest")
    poor = await heroes.bob.click(offer, "Wager")
    assert ("has none" in poor, poor.buttons) == (True, ["Give up 1 POW for a Hero Point"])
    assert "only through 10 or more worshippers" in await heroes.bob.click(poor, "Give up")
    await heroes.ann.do(offer, "Wager", "Identify with Orlanth", dice=[1, 30])
    assert "40 Air" in listed(await heroes.ann.click(offer, "Wager"), "what_do_you_wager?")


async def test_a_gifts_spell_costs_by_default_what_the_hero_can_pay(heroes):
    card = await heroes.gm("gift grant", name="Voice", power=7, rune="Air", character="Orla")
    told = await heroes.ann.do(card, "Reusable spell", the_spell="Roar")
    assert "1 point, for 1 Hero Point" in told
    assert "6 power to allocate" in told


async def test_a_myths_task_starts_from_a_button(heroes):
    await heroes.gm("character set", ability="First Aid", value="70", character="Orla")
    quest = await heroes.gm("quest start", myth="The Swarm That Was Not Told", power=1)
    assert "GM: turn on Will and force" in quest.buttons
    await heroes.gm("quest join", character="Orla")
    await heroes.ann.click(await heroes.gm("quest ceremony"), "Roll", dice=[5])
    scene = await heroes.gm("myth go", station="The Silent Skeps")
    task = (await heroes.gm.click(scene.notes, "Set Orla the task")).last
    assert "0/40" in task
    await heroes.ann.click(task, "Roll", dice=[50, 10])
    assert all(each in task for each in ("First Aid 70", "5 upkeep"))


async def test_roll_takes_a_hero_wars_rating_even_in_a_dm(server):
    server.rng.load(3, 15)
    result = await server.ann.member.user.slash("roll", what="17w2", against="14")
    assert "A major victory" in result.response.embeds[0].description
    assert "Roll: 17%" in await server.ann("roll", what="17")
    assert "Roll: 5 men" not in (await server.ann("roll", what="5 men")).text
