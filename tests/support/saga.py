"""A campaign in which every game is in mid-play, and every kind of secret is being kept."""

from dataclasses import dataclass

from tests.support.ring_heroes import with_button

SECRETS = (
    *("Veiledplace", "Veilednote", "Veiledstep", "Veiledfoe", "Veiledmaster", "Veiledlabel"),
    *("Veiledwork", "Veiledmission", "4377", "4,377", "439", "443", "457", "461", "467", "77,773"),
    *("987,653", "987653", "Veileddilemma"),
)
"""What only the GM, or the GM and Ann, may know."""

_MYTH = """\
name: {name}
roles: The Asker, The Carrier
stations:
  - name: The Cold Slope
    text: The wind has teeth here.
    notes: Veilednote
    roll: Air or Movement
  - name: Veiledplace
    text: Veiledplace is warm.
    opponent:
      name: Veiledfoe the Second
    combat: DP
"""
_SHEET = """\
STR 14 CON 13 SIZ 13 DEX 15 INT 12 POW 15 CHA 14
Runes: Air 60%, Earth 30%, Death 55%, Movement 70%, Mastery 50%
Passions: Loyalty (Hiording) 60%, Honor 70%
Skills: Worship (Orlanth) 65%, Cult Lore (Orlanth) 40%, Broadsword 60%, Listen 60%
Rune Points: 5
"""


@dataclass
class Saga:
    """`hero` and `cult` are Ann's; Bob has `rival` and `rival_cult`; Cat has nothing."""

    hero: str
    rival: str
    cult: str
    rival_cult: str


async def play_saga(table, named=str, *, ring=False):
    """`named` may dress up each name that a user gives.

    With `ring`, the clan's saga is in mid-vote. That holds the date, and /saga start is refused.
    """
    gm, ann, bob = table.gm, table.ann, table.bob
    saga = Saga(*map(named, ("Yrsa", "Bran", "Wind Lodge", "Stone Ring")))
    for player, name in ((ann, saga.hero), (bob, saga.rival)):
        await player("character import", file=("sheet.txt", _SHEET.encode()), name=name)
        await gm("hero set", points=4, character=name)
        await player("herowars set", name=named("Swordplay"), rating="5w")
        await gm("herowars award", points=2, character=name)
        await player("rune import")
        await player("character save-roll", name=named("axe"), formula="1D8+2")
        await gm("technique grant", technique="Change", character=name)
    await gm("hero worshippers", count=600, character=saga.hero)
    await gm("ledger presence", rune="Air", amount=600, character=saga.hero)
    await gm("gift grant", name=named("Storm Helm"), power=3, character=saga.hero)
    await gm("character create", name="Veiledmaster", gm_run=True)
    await gm("character set", ability="Air", value="443", character="Veiledmaster")
    await gm("community set", name=named("Hiording"), followers=300, peers=905)
    await ann("roll", what="1d100000 Veiledlabel", secret=True, dice=[77_773])
    await _cults(table, saga, named)
    if ring:
        await _ring(table, named)
    await gm("foe", name=named("Boar"), count=2, attack=461, hit_points=467, armour=439, dodge=457)
    first, second = await gm.suggestions("attack", "target", "Boar")
    # Foes defend by themselves, so a defence waits only if the GM has asked for it.
    standing = ("Fights and daily life", "Standing defence")
    await gm.do(await gm("play"), *standing, "GM: Ask me for the foes' defences")
    await gm("attack", weapon="Weapon", target=second, character=first, dice=[95])
    await gm.do(await gm("play"), *standing, "GM: Let foes defend by themselves")
    await _quest(table, saga, named)
    return saga


async def _cults(table, saga, named):
    gm, ann, bob = table.gm, table.ann, table.bob
    await gm("cult add", name=saga.cult, members=4377, funds=987_653, mythic=9, owner=ann.member)
    await gm(
        "cult add", name=saga.rival_cult, members=300, funds=50_000, mythic=9, owner=bob.member
    )
    await gm("cult set target", name=named("The Duke"), difficulty=457)
    await ann("cult order", action="Recruit")
    await bob("cult order", action="Gather Funds")
    await gm.click(await gm("cult turn"), "Resolve")
    await gm("cult set stats", cult=saga.cult, members=4377, funds=987_653)
    await ann("cult order", action="Make Buildings", target="Veiledwork")
    await ann("cult order", action="Go on Missions", target="Veiledmission", members=10)
    await ann("cult donate", amount=100)


async def _ring(table, named):
    """Ann has voted and Bob has not, and the GM has reworded the next dilemma."""
    gm, ann = table.gm, table.ann
    await gm("saga start", clan=named("Hiording"))
    coming = await gm.click(await gm("saga show"), "What is coming")
    await gm.do(coming, "Reword it", text="Veileddilemma comes to {us}.")
    await ann.do(await ann("saga show"), "My pursuit", "Train", "Listen")
    await ann.do(await ann("saga show"), "My vow", "To be worshipped")
    card = with_button(ann, "My pursuit")
    await ann.click(card, card.highlighted[0])


async def _quest(table, saga, named):
    gm, ann, bob = table.gm, table.ann, table.bob
    myth = named("The Lent Ember")
    await gm("myth upload", file=("myth.yaml", _MYTH.format(name=f"'{myth}'").encode()))
    await table.cross(ann, bob, myth=myth, supporters=500)
    await gm("myth go", station="The Cold Slope")
    await gm("opponent add", name="Veiledfoe", ability=461)
    await gm("opponent add", name=named("Troll"), ability=439, mp=467, dp=467)
    await gm("combat start", opponent=named("Troll"), lead=saga.hero)
    await gm("contest start", title=named("Riddles"), steps="One; Two; Veiledstep", hidden=True)
    await gm("gift offer", name=named("Thunder"), source="Orlanth", challenge="short contest")
    await gm("herowars start", goal=named("Hold the ford"))
    await ann("herowars join", ability=named("Swordplay"))
    await gm("herowars add", name=named("Raider"), rating="443")
    await gm("pulse start", title=named("The ambush"))
    await ann("pulse join", attack="Broadsword", sr=7)
    await gm("pulse add", name=named("Broo"), attack=443, sr=7, hit_points=12)
    await ann("will task", skill="Listen", difficulty=20, goal=500, title=named("The climb"))
    await ann("technique change", target=named("Troll"), terms=named("sleepy"))
    await gm("call", what="Earth", against="439 Giant")
    await ann("roll", what="Air", dice=[72])
