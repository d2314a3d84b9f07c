"""Rules of Hero Wars, and of Will and force, that are easy to get nearly right."""


async def test_a_mundane_ability_augments_automatically(heroes):
    for name in ("Strong", "Spear"):
        await heroes.ann("herowars set", name=name, rating="15")
    augment = {"source": "Strong", "ability": "Spear", "method": "automatic"}
    assert "gives +1" in await heroes.ann("herowars augment", **augment, dice=[2])


async def test_a_lord_of_two_death_cults_has_12_will(heroes):
    for cult in ("Humakt", "Zorak Zoran"):
        await heroes.gm(
            "rune hold", character="Orla", cult=cult, rune="Death", how="as lord or priest"
        )
    assert "Will 12" in await heroes.ann("will show")


async def test_attuned_fey_cast_as_if_in_a_shirt(heroes):
    await heroes.ann("wizardry learn", element="Fire", skill=90)
    await heroes.gm("wizardry set", character="Orla", fey=True)
    spell = await heroes.ann("wizardry spell", element="Fire", effect="attribute")
    cast = await heroes.ann.click(spell, "Cast", dice=[5, 1, 1, 1, 1])
    assert ("over 4 SR" in cast, "spends 5 MP" in cast) == (True, True)
