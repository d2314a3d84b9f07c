"""The benchmark of guided quests counts what it says that it counts."""

import pytest

from benchmarks import telling
from benchmarks._myth_text import MythText, words
from rules.myths import reader
from tests.support import salt_door


def test_a_myths_words_count_once_and_its_names_not_at_all():
    text = MythText(reader.read(salt_door.SOURCE))
    cards = ["The Salt Door: It pulls at its halter. Orla wins ●○", "It pulls at its halter."]
    assert [len(words(each)) for each in cards] == [10, 5]
    assert list(text.count_own(cards)) == [5, 0]


def test_a_thoughtful_player_shuns_what_spoils_the_best_ending():
    worth = MythText(reader.read(salt_door.SOURCE)).choices("The Door")
    assert worth["Shout it down"] < worth["Lick it thin"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("myth", [n for n, f in reader.shipped().items() if f.myth.is_all_d100])
def test_highlighted_buttons_lead_to_the_return(myth):
    run = telling.Run(MythText(reader.shipped()[myth]), 0, telling.Policy.RANDOM)
    assert any(
        each.startswith(f"The return from {myth}") or run.ending() in each
        for each in run.cards().values()
    )
