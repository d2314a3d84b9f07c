async def test_the_healing_menu_asks_before_a_death(band, hurt):
    await hurt("Kara", 18, "Head")
    asked = await band.gm.click(await band.gm("heal", target="Kara"), "They die")
    assert band.record("character", "Kara")["status"] == "active"
    await band.gm.click(asked, "They die")
    assert band.record("character", "Kara")["status"] == "dead"
