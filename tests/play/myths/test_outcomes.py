import re

CAMEOS = """
roles: Rider, Scout, Cook
stations:
  - name: Gate
    cameos:
      - {role: Rider, text: Jump it., roll: Air}
      - {role: Scout, text: Find the latch., roll: Lockpicking}
      - {role: Cook, roll: Fire}
    outcomes:
      - {name: won, text: Well done., changes: {Hero Points: 2, Air: 1D6, DP: 5}}
      - {name: lost, role: Scout, changes: {POW: -20, MP: -1D3, Hero Points: -1}}
      - {name: lost, role: Rider, text: Never told.}
"""


COMPANIONS = """
game: Will and force
roles: Rider, Scout, Cook
stations:
  - name: Chase
    plane: hero plane
    difficulty: 50
    opponents:
      - {name: Broos, number: 3D6, stats: {attack: 30}, armour: 6}
      - {name: Shaman, strength: strong}
    combat: MP
    outcomes:
      - {name: poor, roles: [Scout, Cook], changes: {POW: -1D3}}
      - {name: good, roles: [Scout, Cook], text: "A spirit of POW [2D6+6] stays."}
      - {name: thanked, text: The horse nods.}
    won: end
"""


async def test_cameos_are_rolled_by_role_and_their_outcomes_follow(table, embark, choose):
    await table.gm("character set", ability="Maximum MP", value="15", character="Bran")
    await embark(CAMEOS, roles=["Rider", "Scout"])
    await table.gm("myth release", role="Cook")
    await table.gm("quest damage", character="Orla", amount="2", to="DP")
    gate = await choose("Enter")
    assert re.search(r"For Rider \(Orla\), tested on .*:\s+Jump it\.", gate.text)
    assert "Cook (nobody yet)" in gate
    trial = await choose("Call for the rolls")
    await table.bob.click(trial, "Orla, ", refused="someone else's")
    await table.ann.click(trial, "Orla, ", dice=[70, 4])
    assert "Orla: Well done." in trial
    assert "Orla regains 2 DP" in trial
    await table.bob.click(trial, "Roll", dice=[50, 2])
    assert "Never told" not in trial
    assert "The scene is won" in trial

    orla, bran = (table.record("character", name)["sheet"] for name in ("Orla", "Bran"))
    assert orla["runes"]["Air"] == 74
    assert (bran["characteristics"]["POW"], bran["mp"]) == (1, 13)
    assert [each["temporary_points"] for each in table.records("quester")] == [2, 0]


async def test_cameos_that_nobody_plays_leave_the_gm_to_judge(table, embark, choose):
    await embark(CAMEOS)
    await choose("Enter")
    for role in ("Rider", "Scout", "Cook"):
        await table.gm("myth release", role=role)
    await choose("Call for the rolls", refused="Nobody can make these rolls")
    assert "told to its end" in await choose("Next: the return")


async def test_another_games_station_has_a_plane_a_band_and_verdicts(table, embark, choose):
    gm = table.gm
    await embark(COMPANIONS, roles=["Rider", "Scout"])
    chase = await choose("Enter", dice=[6, 4, 1])
    assert "played with Will and force" in chase
    assert "Hero Plane" in chase
    assert "Broos" not in chase
    notes = await gm("myth next")
    for line in ("Broos: attack 30, armour 6", "11 of them", "Shaman: 100%", "Difficulty: +50"):
        assert line in notes
    assert "Begin the combat" not in notes.buttons

    assert notes.options == ["poor", "good", "No outcome", "All 2: poor", "All 2: good"]
    verdict = (await gm.click(notes, "good", dice=[2, 3])).last
    assert "Bran as Scout: good" in verdict
    assert "A spirit of POW 11 stays" in verdict
    assert not verdict.private
    assert "An outcome for Orla as Cook, and then 2 more" in notes
    await gm.click(notes, "No outcome")
    assert "An outcome for Orla, and then 1 more" in notes
    await gm.click(notes, "No outcome")
    assert "Bran: The horse nods" in (await gm.click(notes, "thanked")).last
    assert notes.options == []
