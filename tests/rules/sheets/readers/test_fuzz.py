"""Whatever a file holds, a reader gives storable sheets or a refusal."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.sheets import portable
from rules.sheets.character import Character
from rules.sheets.readers import read_file
from rules.sheets.sheet import Sheet

TOKENS = [
    *("STR", "POW", "Air", "Runes:", "Skills", "Passions:", "Name", "Value", "Ability", "Kind"),
    *("Rune Points:", "MP", "Hero Points", "Spirit damage", "Geas", "Cult:", "Weapon", "SR", "of"),
    *("12", "0", "9999", "65%", "1d6", "٣", "²", "saved roll", "x" * 90, "Dodge", "Total", "ſ"),
    *("Damage", "Head", "19-20", "3/5", "HP", "Armor:", "Mount:", "5w", "Heal", "Spirit Magic"),
    *("Broadsword", "+DB", "Location", "Agility +5%", "Initiate of", "\x1b[1m", "[[", "999"),
    *'\n\n\n\t,,,;:|/()"#*-  ',
]
TEXT = st.lists(st.sampled_from(TOKENS) | st.text(max_size=2), max_size=40).map("".join)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(TOKENS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("value"), inner),
    max_leaves=3,
)
FIELDS = "chance runeType passion subject skillName category baseChance deity runePoints points"
FIELDS += " usage dieFrom dieTo naturalAp absorbs hitLocations hitPoints joinedCults"
TYPES = "rune passion skill cult runeMagic spiritMagic weapon armor hitLocation"
ITEMS = st.fixed_dictionaries(
    {
        "name": TEXT,
        "type": st.sampled_from(TYPES.split()),
        "system": st.dictionaries(st.sampled_from(FIELDS.split()), JSON, max_size=2),
    }
)


def check(data, filename="a.txt"):
    with suppress(Refusal):
        for reading in read_file(data, filename):
            for sheet in (reading.new_sheet(), reading.onto(Sheet())):
                character = Character(name=reading.name, sheet=sheet, hero=reading.hero)
                assert Character.model_validate_json(character.model_dump_json()).name


@pytest.mark.slow
@settings(max_examples=400)
@given(TEXT, st.sampled_from(["a.txt", "a.csv"]), st.sampled_from(["", "Orla\nPOW,12\n"]))
def test_text_and_csv(text, filename, start):
    check((start + text).encode(), filename)


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"{"]), st.binary(max_size=80))
@example(b'{"a":', b"[" * 100_000)
def test_bytes(start, rest):
    check(start + rest)


@given(st.lists(ITEMS, max_size=3), JSON)
def test_foundry(items, points):
    system = {"characteristics": {"power": {"value": 9}}, "attributes": {"heroPoints": points}}
    check(json.dumps({"name": "Orla", "system": system, "items": items}).encode())


@given(st.sampled_from(list(Sheet.model_fields)), JSON)
def test_our_own_export(field, value):
    document = portable.write(Character(name="Orla"), []).model_dump(mode="json")
    document["sheet"][field] = value
    check(json.dumps(document).encode())
