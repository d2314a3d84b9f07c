"""Reading, writing and renaming the keys for approaches, questions, voices and endings."""

from itertools import count

import pytest

from rules.errors import Refusal
from rules.myths import quotes, reader, references, writer
from rules.myths.pieces import Spot, piece_of
from tests.support import salt_door

SOURCE = salt_door.SOURCE.decode()


def spot_of(name):
    root = piece_of(reader.read_text(SOURCE).myth, count(1))
    return next(each for each in Spot(root).walk() if each.name == name)


def test_every_key_is_written_so_that_it_reads_back_the_same():
    root = spot_of(salt_door.NAME).root
    assert reader.read_text(writer.write(root)).myth == reader.read_text(SOURCE).myth


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("she was {the borrower}", "she was {the borower}", "Did you mean the borrower?"),
        ("when: remembered her", "when: forgot her", "no fact is called “forgot her”"),
        ("when: The Hall was won;", "when: The Hal was won;", "no station is called “The Hal”"),
        ("      The Well: '", "      The Wall: '", "no station is called “The Wall”"),
        ("of: The Lender", "of: The Dog", "no role is called “The Dog”"),
        ("    best: yes\n", "", "exactly one ending"),
        ("    when: The Hall was won; not woke the house\n", "", "only the last ending"),
        ("    epilogue: The sky", "    when: leapt\n    epilogue: The sky", "it has no “when”"),
        ("          - a child in a hood\n", "", "two or three “answers”"),
        ("a child in a hood", "a" * 81, "80 characters at most"),
        ("do: Lick it thin", "do: shout it down", "two approaches are called"),
        ("do: Lick it thin", "do: Lick {hero}", "“do” can't quote {hero}"),
        ("        roll: Water\n", "", "an approach needs a “roll”"),
        ("          - {do: Crawl, roll: Earth}\n", "", "give two to four"),
        ("{MP: -1}", "{HP: -1}", "a result changes MP, DP"),
        ("      unique: yes\n", "", "“again” takes the place"),
        ("name: the borrower", "name: the cat", "already stands for something"),
        ("won: It melts.", "won: {hero} licks it.", "text can't begin with a {"),
        ("recap: They began", "recap: All [900D6] began", "a roll may have 100 dice"),
    ],
)
def test_a_mistake_is_named(old, new, cause):
    assert SOURCE.count(old) == 1
    with pytest.raises(Refusal) as refused:
        reader.read_text(SOURCE.replace(old, new))
    assert cause in str(refused.value)


def test_mistakes_are_listed_together_each_by_its_line():
    slips = {"{The Lender}": "{Nobody}", "modifier: +20": "modifier: lots", "roll: Water": "rol: A"}
    source, lines = SOURCE, [SOURCE[: SOURCE.index(old)].count("\n") + 1 for old in slips]
    for old, new in slips.items():
        source = source.replace(old, new)
    with pytest.raises(Refusal) as refused:
        reader.read_text(source)
    assert [int(each.split()[1][:-1]) for each in str(refused.value).splitlines()] == lines


def test_brackets_in_a_myth_with_none_of_these_keys_are_only_remarked_on():
    myth = reader.read_text("name: M\nstations: [{name: A, text: 'A {sign} hangs here.'}]").myth
    assert myth.remarks() == ["{sign} is read out as it stands."]


@pytest.mark.parametrize("old", ["the borrower", "The Lender", "The Well", "The Hall"])
def test_quotes_lines_and_endings_follow_a_new_name(old):
    spot = spot_of(old)
    root = references.renamed(spot.root.replaced(spot.piece.given("name", "New")), spot, "New")
    assert root.so_far() == reader.read_text(SOURCE.replace(old, "New")).myth


def test_removing_a_question_unquotes_it_and_takes_the_approach_that_needed_its_fact():
    door = reader.read_text(
        writer.write(references.removed(spot_of("the borrower")))
    ).myth.stations[1]
    assert door.text == "A door of salt. You said she was the borrower."
    assert [each.do for each in door.approaches] == ["Shout it down", "Lick it thin"]


def test_a_quote_takes_a_capital_at_the_start_of_a_sentence():
    assert quotes.filled("{a} waves. {a}, and {a}.", lambda _: "my aunt") == (
        "My aunt waves. My aunt, and my aunt."
    )
