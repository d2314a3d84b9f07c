"""A possession needs no count, and no refusal sends a player to another."""


async def test_a_line_with_no_count_means_one(table):
    await table.character(table.ann, "Orla")
    sheet = await table.ann("character show")
    await table.ann.do(sheet, "Edit", "Possessions", possessions="Silver arm ring\n3 cows\nHens: 2")
    assert table.record("possessions")["counts"] == {"Silver arm ring": 1, "Cows": 3, "Hens": 2}


async def test_a_quester_with_nothing_to_give_is_not_sent_to_edit(table):
    await table.character(table.ann, "Orla")
    await table.cross(table.ann)
    path = ("Characters", "Hand something over")
    refusal = await table.ann.do(await table.ann("play"), *path, refused="only the GM can add")
    assert "Edit" not in refusal
