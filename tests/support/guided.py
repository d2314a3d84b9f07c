"""A guided quest through a small myth, for Ann's Orla and perhaps Bob's Bran."""

from tests.support.post import newest

ABILITIES = {"Air": 80, "Truth": 50, "Earth": 30, "POW": 12, "CHA": 12, "Worship": 60}
ROLES = "roles: [{name: Chief, figure: Orlanth}, {name: Wife, figure: Ernalda}]"


def waiting(person):
    return newest(person, "Waiting for")


def scene(table):
    return table.records("quest")[-1]["scene"]["title"]


async def prepare(table, stations, *players, **abilities):
    for player, name in zip(players, ("Orla", "Bran"), strict=False):
        await table.character(player, name, ABILITIES | abilities)
    source = f"name: Tale\n{ROLES}\nstations:{stations}"
    await table.gm("myth upload", file=("tale.yaml", source.encode()))


async def begin(table, *players, companions=False, dice=None, power=1):
    """Cross on failed rolls, which give no masks, and return the click's reply."""
    card = await table.gm("quest start", myth="Tale", power=power, guided=True)
    for player, role in zip(players, ("Chief", "Wife"), strict=False):
        await player.click(card, role)
    label = "Begin, with companions" if companions else "Begin the ceremony"
    return await players[0].click(card, label, dice=dice or [90] * (len(players) + companions))


async def set_out(table, stations, *players, companions=False, power=1, **abilities):
    """Play up to the first thing that waits, with no Hero Points to share, and return its card."""
    players = players or (table.ann,)
    await prepare(table, stations, *players, **abilities)
    await begin(table, *players, companions=companions, power=power)
    await table.gm("quest adjust", hero_points=0)
    return waiting(players[0])
