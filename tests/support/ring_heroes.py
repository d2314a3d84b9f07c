"""A saga of plain dilemmas and no events, so that only its heroes change anything."""

from tests.support import clans, tree
from tests.support.post import newest

CLAN = "Hiording clan"
_SHEET = """\
STR 12 CON 12 SIZ 12 DEX 12 INT 12 POW {power} CHA 10
Cult: Humakt
Runes: Air 80%, Death 70%, Mastery 30%
Passions: Loyalty (my clan) 60%
Skills: Broadsword 80%, Orate 60%, Herd 40%, Worship (Humakt) 50%, Cult Lore (Humakt) 30%
Spirit magic: {spirit}
Rune spells: Oath
Rune Points: {points}
"""
MYTH = """\
name: The Ford
roles: The Wader, The Carrier
mends: disaster
lasting: spared the heron
lore: [The heron was a king once.]
endings:
  - {title: The Dry Crossing, when: spared the heron, best: yes, mends: yes, epilogue: It is well.}
  - {title: The Wet Crossing, epilogue: It is wet.}
stations:
  - name: The Heron
    text: A heron bars the way.
    choices:
      Spare it: {to: The Far Bank, sets: spared the heron}
      Stone it: {to: The Far Bank, sets: stoned the heron}
  - name: The Far Bank
    text: You are across.
"""


def plain_dilemmas():
    """To wait changes nothing. To act is Unity +2 and Blessing −1."""
    made = (clans.dilemma(f"matter-{n}", {"unity": 2, "blessing": -1}) for n in range(31))
    return {each.id: each for each in made}


async def make_hero(player, name, *, power=15, points=3, spirit="Bladesharp 2"):
    sheet = _SHEET.format(power=power, points=points, spirit=spirit)
    await player("character import", file=("sheet.txt", sheet.encode()), name=name)


async def begin(table, *, no_gm=False, by_post=False):
    await table.gm("myth upload", file=("ford.yaml", MYTH.encode()))
    await table.gm("saga start", clan=CLAN)
    await table.gm("community events", enabled=False)
    if no_gm or by_post:
        await table.gm("campaign settings", no_gm=no_gm, pace="by post" if by_post else "live")


def with_button(person, label):
    """The newest public card that has a button."""
    return next(c for c in reversed(tree.cards(person)) if label in c.buttons and not c.private)


async def vote(*players, answer="Wait"):
    card = with_button(players[0], answer)
    for player in players:
        await player.click(card, answer)


async def resolve(table, dice=()):
    """End the season as the GM, and give the card that tells what the heroes did."""
    await table.gm.click(await table.gm("cult turn"), "Resolve", dice=dice)
    return newest(table.gm, "It is now")


async def season(table, *players, dice=(), answer="Wait"):
    await vote(*(players or [table.ann]), answer=answer)
    return await resolve(table, dice)


async def pursue(player, *labels, **options):
    return await player.do(await player("play"), "My pursuit", *labels, **options)


async def walk(player, way="Spare it"):
    """Take a quest of the ford that has been started to its last scene, and give that card."""
    await player("quest join")
    await player.click(with_button(player, "Begin the ceremony"), "Begin the ceremony", dice=[90])
    await player.click(with_button(player, way), way)
    return with_button(player, "Return home")


def hero(table, name="Orla"):
    return table.record("character", name)


def saga(table):
    return table.records("saga")[-1]
