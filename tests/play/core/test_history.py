import pytest


@pytest.fixture
async def orla(table):
    await table.character(table.ann, "Orla", {"Air": 40}, hero_points=3)
    return table


async def test_undo_walks_a_whole_quest_back_to_the_exact_state(orla):
    gm, ann, states = orla.gm, orla.ann, [orla.state()]

    async def step(action):
        reply = await action
        states.append(orla.state())
        return reply

    await step(gm("quest start", myth="The Test of Winds", power=2, supporters=500))
    await step(ann("quest join"))
    ceremony = await step(gm("quest ceremony"))
    await step(ann.click(ceremony, "Roll", dice=[1]))
    roll = await step(ann("roll", what="Air", dice=[72]))
    await step(ann.click(roll, "Spend 2"))
    await step(ann("hero sacrifice"))
    zero = await step(gm("quest damage", character="Orla", amount="30"))
    await step(ann.click(zero.last, "Roll", dice=[96, 17]))
    await step(gm.click(zero.last, "GM: Orla lives"))
    await step(gm("quest end"))
    for state in reversed(states[:-1]):
        await gm("undo")
        assert orla.state() == state


async def test_undoing_a_spend_reopens_the_card(orla):
    await orla.cross(orla.ann)
    roll = await orla.ann("roll", what="Air", dice=[72])
    await orla.ann.click(roll, "Spend 2")
    await orla.ann("undo")
    assert roll.buttons == ["Spend 2 → Success (2 lasting)", "Accept"]
    await orla.ann("undo", refused="rolled dice")
    await orla.gm("undo")
    assert (roll.text, roll.buttons) == ("Undone", [])


async def test_a_player_undoes_only_their_own(orla):
    await orla.bob("undo", refused="nothing for you to undo")
    await orla.bob("undo", entry=orla.last_entry(), refused="not yours")


async def test_the_action_in_the_way_is_named(orla):
    await orla.ann("character set", ability="Air", value="50")
    first = orla.last_entry()
    await orla.ann("character set", ability="Air", value="60")
    await orla.ann("undo", entry=first, refused=f"entry {first + 1}, “Orla's sheet”")
    await orla.ann("undo")
    await orla.ann("undo", entry=first)
    await orla.ann("undo", entry=first, refused="already undone")
    assert orla.record("character")["sheet"]["runes"]["Air"] == 40


async def test_a_secret_action_in_the_way_is_not_named(orla):
    await orla.cross(orla.ann)
    await orla.ann("hero spend", points=1)
    pledge = orla.last_entry()
    await orla.gm("roll", what="Air", character="Orla", secret=True)
    refusal = await orla.ann("undo", entry=pledge, refused="a later action")
    assert "Air" not in refusal


async def test_what_a_later_action_relies_on_is_not_taken_away(table):
    await table.ann("character create", name="Orla")
    made = table.last_entry()
    await table.gm("quest start", myth="The Test of Winds", power=1)
    await table.ann("quest join")
    await table.gm("undo", entry=made, refused="Orla joins")


async def test_undo_never_makes_two_quests_in_a_channel(table):
    await table.gm("quest start", myth="The First", power=1)
    await table.gm("quest end")
    ended = table.last_entry()
    await table.gm("quest start", myth="The Second", power=1)
    await table.gm("undo", entry=ended, refused="builds on it")


async def test_the_log_says_why_a_value_is_what_it_is(orla):
    await orla.character(orla.bob, "Bran")
    await orla.cross(orla.ann, orla.bob)
    await orla.ann("hero sacrifice")
    await orla.bob("hero sacrifice")
    log = await orla.cat("log", character="Orla")
    assert "Orla gives up POW" in log
    assert "Bran gives up POW" not in log


async def test_the_log_pages_back_to_the_start(table):
    for face in range(1, 13):
        await table.ann("roll", what="1d20", dice=[face])
    log = await table.ann("log")
    assert "1D20 = 12" in log
    assert "1D20 = 4" not in log
    await table.ann.click(log, "Older")
    assert "1D20 = 4" in log
    assert "Dragon Pass begins" in log
    assert "Older" not in log.buttons


@pytest.mark.parametrize(
    ("command", "options", "named"),
    [("quest scene", {"title": "On"}, "Scene 2: On"), ("quest end", {}, "The party returns")],
)
async def test_undo_reopens_no_roll_of_a_scene_that_is_over(orla, command, options, named):
    await orla.cross(orla.ann)
    roll = await orla.ann("roll", what="Air", dice=[72])
    await orla.ann.click(roll, "Accept")
    accepted = orla.last_entry()
    await orla.gm(command, **options)
    await orla.ann("undo", refused=named)
    await orla.gm("undo", entry=accepted, refused=named)
    await orla.gm("undo")
    await orla.ann("undo")
    assert "Accept" in roll.buttons


async def test_a_player_takes_back_no_spend_after_seeing_their_next_die(orla):
    await orla.cross(orla.ann)
    await orla.ann.click(await orla.ann("roll", what="Air", dice=[72]), "Spend 2")
    spent = orla.last_entry()
    await orla.ann("roll", what="Air", dice=[97])
    await orla.ann("undo", entry=spent, refused="before your next roll")
    await orla.gm("undo", entry=spent)


async def test_undo_is_no_way_to_edit_a_sheet_during_a_quest(orla):
    await orla.ann("character set", ability="Air", value="5")
    lowered = orla.last_entry()
    await orla.cross(orla.ann)
    await orla.ann("undo", entry=lowered, refused="now on a quest")
    await orla.ann("hero sacrifice")
    await orla.ann("undo")
    await orla.gm("undo", entry=lowered)


async def test_an_old_roll_from_the_log_cannot_pass_for_a_new_one(orla):
    await orla.ann("roll", what="Air", dice=[1])
    number = orla.last_entry()
    entry = await orla.ann("log", entry=number)
    assert f"From the log: entry {number}" in await orla.ann.click(entry, "Show the channel")
    await orla.gm("undo")
    await orla.ann.click(entry, "Show the channel", refused="undone")


async def test_undo_does_not_reach_past_what_cannot_be_undone(orla):
    await orla.gm("campaign rename", name="Prax")
    await orla.gm("undo", refused="can't be undone")
    assert "Hero Points" in await orla.gm("undo", entry=orla.last_entry() - 1)


async def test_removing_a_community_asks_first(table):
    await table.gm("community set", name="Hiording", followers=300, peers=905)
    asking = await table.gm("community remove", name="hior")
    assert len(table.records("community")) == 1
    await table.gm.click(asking, "Remove")
    assert table.records("community") == []
