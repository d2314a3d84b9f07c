"""Example cults, to play as they are or to start from."""

from rules.cults.cult import Cult
from rules.cults.holdings import Building, Item
from rules.cults.tables import DEFAULT_MODIFIERS, Action
from rules.heroquest.support import Temple

_EXAMPLES = (
    Cult(
        name="Voices of the High Wind",
        god="Orlanth",
        holy_place="Kestrel Tor",
        region="Sartar",
        members=240,
        funds=18_000,
        mythic=9,
        modifiers=DEFAULT_MODIFIERS | {Action.HEROQUEST: 1, Action.MISSIONS: 2},
        buildings=(Building(name="The Open Hall", temple=Temple.MINOR),),
        items=(Item(name="Thunderstone", power=4),),
    ),
    Cult(
        name="Barley Mothers",
        god="Ernalda",
        holy_place="The First Furrow",
        region="Sartar",
        members=520,
        funds=90_000,
        mythic=12,
        modifiers=DEFAULT_MODIFIERS | {Action.RECRUIT: -5, Action.WARFARE: -2},
        specials=(Action.TITHING,),
        buildings=(Building.begun("The Loom House", 80_000, Temple.MAJOR),),
    ),
    Cult(
        name="Fellowship of the Fair Scale",
        god="Issaries",
        holy_place="Three Roads Market",
        region="Prax",
        members=130,
        funds=60_000,
        mythic=5,
        wealth=150,
        modifiers=DEFAULT_MODIFIERS | {Action.GATHER_KNOWLEDGE: 3, Action.HEROQUEST: -1},
    ),
    Cult(
        name="Grey Oath",
        god="Humakt",
        holy_place="The Field of Planted Swords",
        region="Prax",
        members=310,
        funds=45_000,
        mythic=8,
        modifiers=DEFAULT_MODIFIERS | {Action.RECRUIT: -10, Action.WARFARE: 4},
        specials=(Action.WARFARE,),
    ),
    Cult(
        name="Keepers of the Unlit Lamp",
        god="Arkat",
        holy_place="A cellar under the old wall",
        region="Safelster",
        members=170,
        funds=22_000,
        mythic=14,
        modifiers=DEFAULT_MODIFIERS | {Action.ASSASSINATION: 3, Action.INFIGHTING: -4},
        specials=(Action.ASSASSINATION, Action.INFIGHTING),
    ),
    Cult(
        name="True Heirs of the Liberator",
        god="Arkat",
        holy_place="The Broken Stair",
        region="Safelster",
        members=200,
        funds=12_000,
        mythic=10,
        modifiers=DEFAULT_MODIFIERS | {Action.HEROQUEST: 2, Action.INFIGHTING: 2},
        specials=(Action.INFIGHTING,),
    ),
)

TEMPLATES = {cult.name: cult for cult in _EXAMPLES}
