"""The GM's turn, from its card to its reports."""


async def add(table, name, owner=None, members=100, funds=20_000, mythic=5):
    options = {"owner": owner.member} if owner else {}
    await table.gm("cult add", name=name, members=members, funds=funds, mythic=mythic, **options)


async def test_a_turn_with_just_the_fixed_options(table):
    gm = table.gm
    await add(table, "Storm Voices", members=200)
    await gm("cult order", action="Recruit")
    await gm("cult order", action="gather funds", cult="storm")
    before = table.state()

    reply = await gm.click(await gm("cult turn"), "Resolve", dice=[15, 1, 2, 3, 4, 2, 3])

    ledger = reply.card("Closing")
    assert ledger.private
    assert "Recruit → Members +7\n1D20 [15] − 8 modifier = 7" in ledger
    assert "Gather Funds → Funds +10,000\n4D4 [1, 2, 3, 4] × 1,000" in ledger
    assert "Upkeep → Funds −5,000\n2D4 [2, 3] × 1,000" in ledger
    assert "Attrition → Members −2\n1% of 207" in ledger
    assert "Closing: 205 members, Funds 25,000, Mythic 5" in ledger
    assert not reply.last.private
    assert "It is now Freezeday, Disorder week, Fire season 1625" in reply.last
    assert "Funds\n25,000" in await gm("cult show")
    await gm("undo")
    assert table.state() == before
