"""A small myth with every key for telling, and a GM's party that stands before it."""

from pathlib import Path

SOURCE = Path(__file__).with_name("the-salt-door.yaml").read_bytes()
NAME = "The Salt Door"


async def cross(table, source=SOURCE, name=NAME, **options):
    """Take Orla across as The Lender, and Bran as The Cat."""
    await table.character(table.ann, "Orla", {"Air": 70, "Water": 20, "Truth": 50, "Earth": 30})
    await table.character(table.bob, "Bran", {"Air": 40, "Water": 60, "Truth": 10, "Earth": 80})
    await table.gm("myth upload", file=("salt.yaml", source))
    await table.gm("quest start", myth=name, power=1, **options)
    for player, role in ((table.ann, "The Lender"), (table.bob, "The Cat")):
        await player("quest join")
        await player("myth play", role=role)
    rite = await table.gm("quest ceremony")
    for player in (table.ann, table.bob):
        await player.click(rite, "Roll", dice=[90])


async def go(table, station):
    return (await table.gm("myth go", station=station)).last


async def choose(table, label, **options):
    return (await table.gm.click(await table.gm("myth next"), label, **options)).last
