import contextlib
import re
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.heroquest.god_time import Familiarity
from rules.heroquest.opponents import Strength
from rules.myths import reader
from rules.myths.myth import Myth
from rules.myths.station import Fork
from rules.sheets.sheet import Vital

DOCS = Path(__file__).parents[3] / "docs" / "myths.md"
CLEAN = """\
name: Ásta’s Café
stations:
  - name: The Ford
    text: Cold water.
    modifier: -20
    waive: yes
    opponent:
      name: Pike
      armour: 2
    combat: MP
"""


def read(text):
    return reader.read(text.encode()).myth


def one_station(lines):
    return "name: M\nstations:\n  - name: A\n" + "".join(f"    {line}\n" for line in lines)


def test_the_example_in_the_docs_is_the_template_and_reads_as_it_says():
    example = re.search(r"```yaml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert example == reader.template().decode()
    myth = read(example)
    slope, door, stair, _ = myth.stations
    assert [role.name for role in myth.roles] == ["The Asker", "The Carrier"]
    assert (slope.roll, slope.harm) == (("Fire", "Movement"), Vital.MP)
    assert (door.combat, door.opponents[0].strength) == (Vital.DP, Strength.STRONG)
    assert stair.length == "short"
    assert myth.remarks() == []


def test_the_docs_name_every_key():
    schema = Myth.model_json_schema()
    keys = {
        key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())
    }
    docs = DOCS.read_text(encoding="utf-8")
    assert [key for key in keys if f"`{key}`" not in docs] == []


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \t\n\t\n").encode(),
        CLEAN.replace(": ", ":\t").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").encode(),
        f"---\n# Mine\n{CLEAN}...\n---\n".encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        re.sub(r"\w+:", lambda key: key[0].upper(), CLEAN).encode(),
        CLEAN.replace("armour", "Armor").replace("name: Á", "title: Á").encode(),
        CLEAN.replace("-20", "−20%").replace("yes", "On").replace("MP", "mp").encode(),
        CLEAN.replace("    combat", "    notes:\n    combat").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    myth = reader.read(data).myth
    (ford,) = myth.stations
    assert myth == read(CLEAN)
    assert (myth.name, ford.modifier, ford.waive) == ("Ásta’s Café", -20, True)
    assert ford.opponents[0].armour == 2


@pytest.mark.parametrize("word", ["no", "on", "1:30", "null", "~", "007", "1e3", "2001-01-01", "="])
def test_text_is_never_taken_for_another_type(word):
    myth = read(f"name: {word}\nstations:\n  - name: {word}\n    choices:\n      {word}: {word}\n")
    assert myth.name == word
    assert myth.stations[0].choices == {word: Fork(to=word)}


def test_short_forms():
    myth = read(
        "name: M\nroles: One, Two\nstations:\n  - Gate\n  - name: Hall\n    opponent: Troll\n"
        "    familiarity: wholly\n    roll: Loyalty (clan, tribe), Air, or Fire\n"
    )
    hall = myth.stations[1]
    assert [role.name for role in myth.roles] == ["One", "Two"]
    assert hall.opponents[0].name == "Troll"
    assert hall.familiarity is Familiarity.FOREIGN
    assert hall.roll == ("Loyalty (clan, tribe)", "Air", "Fire")


@pytest.mark.parametrize(
    ("typed", "abilities"),
    [
        ("Air/Earth", ("Air", "Earth")),
        ("Air OR Earth; Fire,", ("Air", "Earth", "Fire")),
        ("POW x5 or 1H Axe", ("POW", "1H Axe")),
        ("Read/Write (Tarsh/Pelorian)", ("Read/Write (Tarsh/Pelorian)",)),
    ],
)
def test_a_roll_is_read_as_people_write_it(typed, abilities):
    assert read(one_station([f"roll: {typed}"])).stations[0].roll == abilities


def test_other_words_for_keys_and_dashes_before_choices():
    typed = [
        "description: a",
        "GM notes: b",
        "success: A",
        "choices:",
        "  - Left: A",
        "  - On: end",
    ]
    clean = ["text: a", "notes: b", "won: A", "choices: {Left: A, On: end}"]
    assert read(one_station(typed)) == read(one_station(clean))
    (outcome,) = read(one_station(["outcome: Failure"])).stations[0].outcomes
    assert outcome.for_roll is False


@pytest.mark.parametrize(
    ("line", "remarks"),
    [
        ("roll: Movment", ["A calls for Movment. Did you mean Movement?"]),
        ("roll: Hate, Sling, Storm, Cult Lore", []),
        ("difficulty: 20", ["A has a “difficulty”, which D100 ignores. Use “modifier”."]),
        ("opponent: Troll", ["A has an opponent, but no “combat”, “contest” or “roll”."]),
    ],
)
def test_a_likely_slip_is_remarked_on(line, remarks):
    assert read(one_station([line])).remarks() == remarks


def test_an_alias_repeats_its_anchor():
    myth = read(one_station(["opponent: &troll {name: Troll}"]) + "  - {name: B, opponent: *troll}")
    assert myth.stations[1].opponents[0].name == "Troll"


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (["txet: Hello"], 4, "Did you mean text"),
        (["roll:Air", "notes: b"], 4, "a space after the colon"),
        (["text: >", "The wind blows.", "notes: b"], 5, "indented further than its key"),
        (["text: > The wind blows."], 4, "on the line below the >"),
        (["text: [2D6] cows"], 4, "can't begin with a ["),
        (["contest:", "  – a", "  – b"], 4, "with a dash and a space"),
        (["contest: short"], 4, "list its 3, 4 or 5 steps"),
        (["contest:", "  - Climb", "    roll: Air"], 6, "a line that is already complete"),
        (["opponent: Troll", "  strength: strong"], 5, "a line that is already complete"),
        (["opponent: Troll", "strength: strong"], 5, "It belongs to an opponent"),
        (["opponent:", "  name: Troll", "  text: Grr"], 6, "It belongs to a station"),
        (["outcomes:", "  won: You find her"], 5, "Write “name: won”"),
        (["choices: [A, end]"], 4, "“Swim across: The Far Bank”"),
        (["roll: Air -20"], 4, "the station's “modifier”"),
        (["roll: Air and Earth"], 4, "Write “Air or Earth”"),
        (["outcomes: {name: X, changes: {HP: -1}}"], 4, "MP, DP, Hero Points or an ability"),
        (["outcomes: {name: X, changes: {POW:-1}}"], 4, "after a colon and a space"),
        ([f"outcomes: {list(range(25))}"], 4, "24 outcomes at most"),
        (["text: a", "Text: b"], 5, "already given on line 4"),
        (["opponent: a", "opponents: b"], 5, "given twice"),
        (["text: He says: go"], 4, "a colon stands inside"),
        (['text: "Go," he says.'], 4, "follows a closing quotation mark"),
        (['text: "Go', "notes: b"], 4, "never closed"),
        (["text: Room #3 is dark"], 4, "the # would hide"),
        (["text: !Kung"], 4, "can't begin with a !"),
        (["text: *bold*"], 4, "can't begin with"),
        (["text: [aside]"], 4, "plain text goes here"),
        (["text: a\x7fb"], 4, "control character"),
        (['text: "\\UFFFFFFFF"'], 4, "out of range"),
        (["text: " + "x" * 2_001], 4, "2,000 characters at most"),
        (["text: Some [2D] trolls"], 4, "Dice look like"),
        (["text: Some [500D6kh1] trolls"], 4, "may have 100 dice"),
        (["text: Some " + "[1D6] " * 11], 4, "10 rolls"),
        (["contest: [a, ' ', c]"], 4, "“text”: it is missing"),
        (["notes: a", "Rest: nap"], 5, "Choose short or long"),
        (["modifier: lots"], 4, "a whole number"),
        (["waive: maybe"], 4, "yes or no"),
        (["notes: a", "won: B"], 5, "no station is called “B”"),
        (["choices:", "  Left: A", "  Right: B"], 6, "no station is called “B”"),
        (["lead: Chief"], 4, "no role is called “Chief”"),
        (["combat: MP"], 4, "needs an “opponent”"),
        (["contest: [a, b]"], 4, "3, 4 or 5 steps"),
        (["opponent: X", "combat: MP", "contest: [a, b, c]"], 6, "one challenge"),
        (["opponent: X", "combat: MP", "duel: yes"], 6, "needs a “combat” and a “lead”"),
        (["gift: {name: G, from: X}"], 4, "is won in a"),
        (["contest: [a, b, c]", "gift: G"], 5, "“source”: it is missing"),
        (["harm: MP"], 4, "a failed “roll”"),
        (["opponent:", "  name: X", "  armor: -1"], 6, "0 or more"),
        (["opponent:", "  name: X", "  number: 999D999"], 6, "1,000 at most"),
        (["outcomes:", "  - name: X", "    changes: {Will: 1}"], 6, "a key of its own"),
    ],
)
def test_a_mistake_gives_its_line_and_cause(lines, line, cause):
    with pytest.raises(Refusal, match=f"^Line {line}: .*{re.escape(cause)}"):
        read(one_station(lines))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", "empty"),
        ("Once upon a time", "Line 1: a myth starts with"),
        ("name: M\n", "“stations”: it is missing"),
        ("name:M\nstations: [A]", "Line 1: put a space after the colon"),
        ("name: M\nstations:\n  - name:A", "Line 3: .*put a space after “name:”"),
        ("name: M\nstations:\n  – name: A\n    text: b", "Line 3: .*a plain hyphen"),
        ("name: M\nstations:\n  - name: A\n  - text: b", "Line 4: .*only its first key has one"),
        ("name: M\nstations:\n  Gate:\n    text: b", "Line 2: .*Start each station with"),
        ("name: M\nstations:\n  - nmae: A", r"^Line 3: .*Did you mean name\?$"),
        ("name: M\nstations: []", "Line 2: a myth needs at least one"),
        ("name: M\nstations:\n\t- A", "Line 3: it is indented with a tab"),
        ("name: M\nstations:\n  - A\n  - a", "Line 4: two stations are called"),
        ("name: M\nstations:\n  - End", "Line 3: “end” stands for the return"),
        ("name: M\nstations: [A]\n---\nname: N", "Line 4: a second document"),
        (f"name: M\nstations: {list(range(51))}", "Line 2: .*50 items at most"),
        ("a: " + "[" * 5_000, "nested more than 12 deep"),
        ("a: &a [*a]", "unless it names an anchor"),
        ("#" * 256_001, "the limit is 256,000"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_no_myth_is_refused(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


def test_several_mistakes_come_at_once_in_order():
    with pytest.raises(Refusal, match=r"^Line 4: .*\nLine 5: .*\nLine 6: .*$"):
        read(one_station(["txt: a", "rest: nap", "nots: b"]))


@pytest.mark.parametrize("seed", ["x", "x" * 100_000], ids=["many values", "long text"])
def test_an_alias_bomb_is_refused_in_little_memory(seed):
    layers = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(40)]
    data = "\n".join([f"a0: &a0 {seed}", *layers]).encode()
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="all that its aliases repeat"):
            reader.read(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


def test_a_chain_of_aliases_is_held_to_the_nesting_limit():
    chain = [f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(100)]
    with pytest.raises(Refusal, match="nested more than"):
        read("\n".join(["a0: &a0 x", *chain]))


SCRAPS = st.sampled_from(
    [*"[]{}:,-?&*!|>'\"%@`#\\\t\n ", "&a ", "*a", ": ", "- ", "---\n", "[1D0]"]
)
KEYS = st.sampled_from(sorted(set(re.findall(r"(\w+):", reader.template().decode()))))
VALUES = st.recursive(
    st.sampled_from(["A", "MP", "''", "-5", "1D6"]),
    lambda inner: (
        st.lists(inner, max_size=4).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(KEYS, inner, max_size=4).map(
            lambda pairs: f"{{{', '.join(f'{key}: {value}' for key, value in pairs.items())}}}"
        )
    ),
)


@st.composite
def damaged(draw):
    text = reader.template().decode()
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS | st.text(max_size=3)) + text[at + draw(st.integers(0, 9)) :]
    return text.encode()


@given(
    st.binary()
    | damaged()
    | st.builds(lambda key, value: one_station([f"{key}: {value}"]).encode(), KEYS, VALUES)
)
def test_any_file_gives_a_myth_that_can_be_stored_or_a_refusal(data):
    with contextlib.suppress(Refusal):
        myth = reader.read(data).myth
        assert Myth.model_validate_json(myth.model_dump_json()) == myth
