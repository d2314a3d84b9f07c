"""The Name in the Margin: a goddess whom the players name, and a mistake that must be owned."""

import pytest

from tests.support.guided_story import LOSE, WIN, ending, play, set_out
from tests.support.post import newest

OWN_UP, MARGIN = "Kneel, and ask her pardon", "Dip her feet"
HOME = ("Go home", "The other one", "Wake up")


async def to_the_goddess(table, village="Go out bellowing"):
    await set_out(table, "The Name in the Margin", 3)
    await play(table, "Was it my fault?", ("Follow your nose", WIN), (village, WIN))
    await play(table, "Follow the stink", "Retreat")
    await table.gm("combat end", result="won")


@pytest.mark.parametrize(
    ("village", "said", "page", "expected"),
    [
        ("Go out", OWN_UP, (MARGIN, WIN), ("The First Correction", True, True)),
        ("Give him a fine", OWN_UP, (MARGIN, WIN), ("The Word in Its Cheek", False, True)),
        ("Go out", "Tell her that", (MARGIN, WIN), ("The Error of the Copyist", False, True)),
        ("Go out", OWN_UP, ("Scrape off", WIN), ("The Silent Marsh", False, False)),
        ("Go out", OWN_UP, (MARGIN, LOSE), ("The Name on the Wrist", False, False)),
    ],
)
@pytest.mark.slow
async def test_each_easy_way_has_an_ending_of_its_own(heroes, village, said, page, expected):
    await to_the_goddess(heroes, village)
    await play(heroes, "Just Before Waking", (said, WIN), page, *HOME)
    assert ending(heroes) == expected
    assert "Just Before Waking" in newest(heroes.ann, expected[0]).text.partition(expected[0])[2]


async def test_the_prayer_of_the_first_station_is_answered_at_the_last(heroes):
    await to_the_goddess(heroes)
    await play(heroes, "Little Afterward", (OWN_UP, WIN), (MARGIN, WIN), "Go home")
    assert "You asked, 'Was it my fault?'" in newest(heroes.ann, "The Last Step")


async def test_the_sage_offers_his_gift_once_his_page_is_spoiled(heroes):
    await to_the_goddess(heroes)
    await play(heroes, "Little Afterward", (OWN_UP, WIN), (MARGIN, WIN), "Stay, and ask")
    assert "A gift: The Wide Margin" in newest(heroes.ann, "Waiting for")
