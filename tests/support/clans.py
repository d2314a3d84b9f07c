"""A saga's clan, and dilemmas to put to it, for tests of the pure rules."""

from random import Random

from rules.calendar import Date
from rules.cults.cult import Cult
from rules.dice import Dice
from rules.heroquest.community import Folk
from rules.saga import founding
from rules.saga.dilemma import Dilemma
from rules.saga.state import Heritage, SagaState, SeenDilemmas
from rules.sheets.character import Character
from rules.sheets.sheet import Sheet

NEIGHBOURS = [(11, "Curlew clan"), (12, "Otter clan"), (13, "Ram clan")]
ORLA = Character(
    id=21,
    name="Orla",
    sheet=Sheet(cult="Orlanth Thunderous", skills={"Orate": 60}, passions={"Honor": 60}),
)
BRAN = Character(id=22, name="Bran", sheet=Sheet(cult="Humakt"))
CULT = Cult(id=2, name="Barley Mothers", members=200, funds=5_000, mythic=5)


def dice(seed=1):
    return Dice(Random(seed))


def clan(length=3, **saga):
    begun = founding.begin(1, length, NEIGHBOURS, Date(), SeenDilemmas(), dice())
    folk = Folk(id=1, name="Hiording clan", followers=20, peers=480)
    return outside(folk).but(saga=begun.but(**saga), heroes=(ORLA, BRAN), myths=("The Ford",))


def outside(community):
    return SagaState(date=Date(), community=community, heritage=Heritage(id=community.id))


def dilemma(key, won=None, **keys):
    """Make a dilemma whose first answer has this result."""
    answers = [
        {"do": "Act", "won": won or "Done."},
        {"do": "Wait", "cautious": "yes", "won": "Nothing."},
        {"do": "Talk", "roll": "Orate or CHA", "won": "{hero} wins.", "lost": {"unity": -1}},
    ]
    given = {"id": key, "title": key.title(), "text": "It comes.", "answers": answers}
    return Dilemma.model_validate(given | keys)
