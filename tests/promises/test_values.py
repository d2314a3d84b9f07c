"""No value is lost or changed without a word."""

from rules.calendar import Date, Season

MYTH = b"""\
name: Twice
stations:
  - name: First
    opponent: Wolf
    outcomes: [{name: blessed, changes: {Air: 5}}]
  - name: Second
    opponent: Wolf
    weeks: 3
"""


def today(table):
    return Date(**table.record("clock")["date"])


async def chronicle(gm, **options):
    return next(iter((await (await gm("campaign chronicle", **options)).files()).values())).decode()


async def test_an_option_that_is_left_out_keeps_its_value(heroes):
    gm, ann = heroes.gm, heroes.ann
    await gm("community set", name="Oak", followers=1, peers=2, temple="major")
    assert "major temple" in await gm("community set", name="Oak", followers=3, peers=4)
    assert "temple" not in await gm(
        "community set", name="Oak", followers=3, peers=4, temple="none"
    )
    await gm("pulse start")
    await ann("pulse join", attack="Broadsword", parry="Large Shield", sr=7)
    await ann("pulse join", attack="Dagger", sr=5)
    assert heroes.record("will.fight")["fighters"][0]["parry"]["name"] == "Large Shield"
    await gm("hero set", points=4, current=1, character="Orla")
    assert "2 of 5" in await gm("hero set", points=5, character="Orla")


async def test_giving_to_nobody_asks_first(heroes):
    gm, ann = heroes.gm, heroes.ann
    await gm("cult add", name="Lodge", members=60, funds=0, mythic=3, owner=ann.member)
    asked = await ann("cult give", cult="Lodge")
    assert heroes.record("cult")["owner"] == ann.id
    await ann.click(asked, "Give it to the GM")
    assert heroes.record("cult")["owner"] is None


async def test_importing_a_party_leaves_the_players_hero(heroes):
    party = b"Name,POW,CHA\nKara,12,12\nDag,11,11\n"
    await heroes.ann("character import", file=("party.csv", party))
    assert "Orla rolls" in await heroes.ann("roll", what="POW")


async def test_the_next_station_keeps_the_gms_numbers_and_what_is_owed(heroes):
    gm = heroes.gm
    await gm("myth upload", file=("myth.yaml", MYTH))
    await heroes.cross(heroes.ann, myth="Twice")
    await gm("myth go", station="First")
    await gm("opponent set", name="Wolf", ability=33)
    scene = (await gm.click(await gm("myth next"), "Next: Second")).last
    assert heroes.record("opponent")["ability"] == 33
    assert "Time passes: 3 weeks" in scene
    assert today(heroes) == Date().after(21)
    await gm.click(await gm.click(scene, "Show the outcomes of First"), "blessed")
    assert heroes.record("character", "Orla")["sheet"]["runes"]["Air"] == 85


async def test_advancing_time_asks_about_the_cults_turns(table):
    gm = table.gm
    await gm("cult add", name="Lodge", members=200, funds=90_000, mythic=9)
    await gm("cult order", action="Gather Funds", standing="every turn")
    await gm("time advance", days=55)
    asked = await gm("time advance", days=60)
    assert today(table) == Date().after(55)
    await gm.click(asked, "Play 2 turns")
    turns = [(each["turn"], Date(**each["date"]).season) for each in table.records("ledger")]
    assert turns == [(1, Season.SEA), (2, Season.FIRE)]
    assert today(table) == Date().after(115)
    await gm.click(asked, "Play 2 turns", refused="has moved since")
    await gm("undo")
    await gm.click(asked, "Only move the date")
    assert (table.records("ledger"), today(table)) == ([], Date().after(115))


async def test_a_turn_that_was_played_without_the_date_is_not_asked_for_again(table):
    await table.gm("cult add", name="Lodge", members=200, funds=90_000, mythic=9)
    await table.gm.click(await table.gm("cult turn", move_date=False), "Resolve")
    assert "56 days pass" in await table.gm("time advance", days=56)


async def test_will_and_force_tells_what_an_edit_costs(heroes):
    ann = heroes.ann
    await heroes.gm("campaign games", game="Will and force", enabled=True)
    assert "Will 18 → 17" in await ann("wizardry learn", element="Fire", skill=100)
    assert "limits weapon skills to 30" in await ann("rune set", rune="Death", potential=3)
    assert "Will 17 → 16" in await ann("character set", ability="Listen", value="96")
    await ann("wizardry shirt", points=4)
    await ann("wizardry charge")
    cast = await ann.click(
        await ann("wizardry spell", element="Fire", effect="feel"), "Cast", dice=[5]
    )
    assert "has 4 left, and 3 in the shirt" in cast


async def test_the_chronicle_dates_a_turns_news_and_keeps_its_secrets_for_the_gm(table):
    gm = table.gm
    await gm("cult add", name="Lodge", members=200, funds=90_000, mythic=9)
    await gm("cult order", action="HeroQuest", quest="The Long Road")
    await gm.click(await gm("cult turn"), "Resolve")
    told = await chronicle(gm)
    assert ("In the world, Sea season 1625" in told, "members" in told) == (True, False)
    assert "Lodge ends the turn with 198 members" in await chronicle(gm, secrets=True)
