async def chronicle(person, **options):
    reply = await person("campaign chronicle", **options)
    assert reply.private == options.get("secrets", False)
    return {name.split(".")[-1]: data.decode() for name, data in (await reply.files()).items()}


async def test_it_tells_scenes_turning_rolls_and_gains_by_date(played):
    files = await chronicle(played.bob)
    for text in files.values():
        assert "Freezeday, Disorder week, Sea season 1625" in text
        told = ("Thunder Voice", "The Gate of", "spends 2 Hero Points", "72 → Success", "1 POW")
        places = [text.index(words) for words in told]
        assert places == sorted(places)
        assert "Bran, Earth" not in text
    assert r"### The Gate of \<Winds\>" in files["md"]
    assert "<h3>The Gate of &lt;Winds&gt;</h3>" in files["html"]
    assert not any(outside in files["html"] for outside in ("<script", "src=", "//"))


async def test_secrets_stay_out_unless_the_gm_asks(played):
    await played.ann("campaign chronicle", secrets=True, refused="Only the GM")
    assert "1 → Critical" not in "".join((await chronicle(played.gm)).values())
    assert "1 → Critical" in (await chronicle(played.gm, secrets=True))["md"]


async def test_one_quest_without_what_was_undone(played):
    await played.gm("undo")
    await played.gm("undo")
    await played.gm("quest end")
    await played.cross(played.bob)
    assert await played.ann.suggestions("campaign chronicle", "quest") == [
        "The Test of Winds (run 2)",
        "The Test of Winds (run 1)",
    ]
    text = (await chronicle(played.ann, quest="the test of winds run 1"))["md"]
    assert text.startswith("# The Test of Winds")
    assert "walked by Orla and Bran" in text
    assert not any(words in text for words in ("1 POW", "Thunder Voice"))


async def test_a_new_campaign_has_nothing_to_tell(table):
    await table.gm("campaign chronicle", refused="nothing to tell yet")


async def test_it_holds_what_was_read_out_and_said_but_no_markup_of_a_users(table):
    await table.character(table.ann, "Orla")
    await table.gm("quest start", myth="Never Begun", power=1)
    await table.gm("quest end")
    await table.cross(table.ann, myth="The Rain That Was Owed", power=1)
    await table.gm("myth go", station="The Last Shade")
    words = "**Thanks**, <script>x</script> ![a](https://a.example/a.png) [b](javascript:b())"
    await table.ann("say", text=words)
    files = await chronicle(table.bob)
    for text in files.values():
        assert "One thorn tree is left in the world" in text
        assert not any(each in text for each in ("Never Begun", "Salt Door", "<script"))
        assert "A quiet scene" not in text
    assert "<strong>Thanks</strong>" in files["html"]
    assert not any(each in files["html"] for each in ("<img", 'href="javascript'))
    assert "A quiet scene" in (await chronicle(table.gm, secrets=True))["md"]
