import pytest

from rules.myths import reader

SHEET = {"Fire": 60, "Movement": 40, "Air": 70, "POW": 15, "CHA": 15}


@pytest.fixture
async def heroes(table):
    """Orla is Ann's and Bran is Bob's. The library has the template's myth."""
    await table.character(table.ann, "Orla", SHEET)
    await table.character(table.bob, "Bran", SHEET)
    await table.gm("myth upload", file=("fire.yaml", reader.template()))
    return table


@pytest.fixture
def embark(heroes):
    """Take both across into a myth, which is given by name or as YAML. Returns the crossing."""

    async def embark(myth="The Borrowed Fire", *, roles=(), power=1, drift=(), **ceremony):
        gm, players = heroes.gm, (heroes.ann, heroes.bob)
        if "\n" in myth:
            await gm("myth upload", file=("myth.yaml", f"name: Trial\n{myth}".encode()))
            myth = "Trial"
        await gm("quest start", myth=myth, power=power)
        for player in players:
            await player("quest join")
        for player, role in zip(players, roles, strict=False):
            await player("myth play", role=role)
        rite = await gm("quest ceremony", **ceremony)
        await players[0].click(rite, "Roll", dice=[5])
        return (await players[1].click(rite, "Roll", dice=[5, *drift])).last

    return embark


@pytest.fixture
def choose(table):
    """Make one of the GM's choices in this scene. Returns the newest card."""

    async def choose(label, **options):
        return (await table.gm.click(await table.gm("myth next"), label, **options)).last

    return choose
