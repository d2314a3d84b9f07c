"""A field says what is the GM's, and a name that reads like the bot's words is just a name."""

import json
import pickle

import pytest

from bot.cards import draw
from bot.cogs import every_command
from bot.forms.inputs import inputs_of
from rules.campaign.core import Notice, Offer
from rules.campaign.core.cards import Card
from rules.campaign.setup.games import OptionalGame
from rules.errors import NotAllowed
from rules.model import Record
from tests.support.released import RELEASED, rows

_COPIES = """
SELECT body FROM records WHERE kind = 'card'
UNION SELECT before FROM changes WHERE kind = 'card' AND before NOT NULL
UNION SELECT after FROM changes WHERE kind = 'card' AND after NOT NULL
"""


def stored_cards(folder):
    export = json.loads((folder / "campaign.json").read_text("utf-8"))
    yield from (json.loads(body) for (body,) in rows(folder / "godtime.db", _COPIES))
    for each in (*export["records"], *export["changes"]):
        if each["kind"] == "card":
            yield from filter(None, map(each.get, ("body", "before", "after")))


def test_a_released_offer_gets_its_field_and_is_drawn_as_it_was():
    marked = set()
    for body in (*stored_cards(RELEASED / "format-1"), *stored_cards(RELEASED / "format-2")):
        card = Card.model_validate(body)
        assert Card.model_validate_json(card.model_dump_json()) == card
        for old, offer in zip(body["offers"], card.offers, strict=True):
            assert (offer.drawn().label, offer.drawn().menu) == (old["label"], old["menu"])
            marked |= {offer.label} if offer.for_gm else set()
    assert marked == {"add foes", "hold the ceremony", "Add quick foes", "Bring somebody in"}


@pytest.mark.parametrize(
    ("label", "menu", "for_gm"),
    [
        ("GM: let 2 weeks pass", None, True),
        ("The Rain (Oak cult)", "GM: start a sponsored quest here", True),
        ("GM: what can be done?", None, False),
        ("GM: rescue", "Take a role", False),
    ],
)
def test_an_old_offer_is_the_gms_only_by_the_bots_own_words(label, menu, for_gm):
    old = {"label": label, "step": "do", "menu": menu}
    (offer,) = Card.model_validate({"title": "", "channel": 1, "offers": [old]}).offers
    assert (offer.is_for_gm, offer.drawn().label, offer.drawn().menu) == (for_gm, label, menu)


async def test_a_trouble_named_gm_keeps_its_button(band):
    await band.gm("campaign settings", no_gm=False)
    card = await band.gm("community trouble", community="Oak clan", name="GM", severity=2)
    assert "GM: what can be done?" in card.buttons
    stored = Offer(label="GM: what can be done?", step="do")
    offers = [stored, Offer(label="edit", step="do", for_gm=True)]
    assert [each.label for each in draw(Notice("", offers=offers)).offers][1] == "GM: edit"
    assert draw(Notice("", offers=offers, no_gm=True)).offers == [stored]


@pytest.mark.parametrize("name", ["GM", "Orla run by the GM", "Only the GM can win"])
async def test_a_heros_name_is_never_reworded(band, name):
    await band.character(band.cat, name, {"Air": 80})
    assert name in (await band.cat("character show")).text
    await band.ann("character switch", character=name, refused=f"{name} is not your")


def test_a_refusal_keeps_its_advice_apart_even_from_a_worker():
    refusal = NotAllowed("Ask the GM. is taken.", if_gm="The GM can rename it.", no_gm="Try again.")
    refusal = pickle.loads(pickle.dumps(refusal))
    assert str(refusal) == "Ask the GM. is taken. The GM can rename it."
    refusal.leave_out_gm()
    assert str(refusal) == "Ask the GM. is taken. Try again."


def test_an_option_is_described_as_the_gms_exactly_if_it_is_marked():
    options = [each for name in every_command() for each in inputs_of(name).values()]
    assert inputs_of("roll")["waive"].for_gm
    assert all(each.for_gm == each.parameter.description.startswith("GM: ") for each in options)


@pytest.mark.parametrize("game", OptionalGame)
def test_an_optional_game_names_its_own_records_and_no_others(game):
    named = {kind for kind in Record.family() if kind.stored_as.startswith(game.stored_as)}
    assert named == {
        kind for kind in Record.family() if f".{game.name.lower()}." in kind.__module__
    }
