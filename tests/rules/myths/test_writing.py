from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.campaign.myth_editor import form_answers
from rules.campaign.myth_editor.form_plans import plans
from rules.errors import Refusal
from rules.myths import reader, references, writer
from rules.myths.myth import Myth
from rules.myths.pieces import Spot, piece_of
from rules.myths.review import review
from tests.support import salt_door

TANGLE = """\
name: M
roles: Cat, Dog
lasting: wet
entries: {name: Swim in, station: River}
lore: {text: Hm., at: River; Bank}
stations:
  - name: Gate
    lead: Cat
    opponent: Troll
    combat: MP
    duel: yes
    won: River
    choices: {Wade: river, Purr: {to: Bank, when: Cat is played}}
    expected: Purr
  - {name: River, sets: wet, next: Home}
  - name: Bank
    cameos: [Cat, Dog]
    outcomes: [{name: Fed, roles: Cat}, {name: Dry, when: not wet; River was not lost}]
    additions: {when: River was won, text: Drip.}
  - Home
"""


def pieces(myth):
    return piece_of(myth, count(1))


def named(name, source=TANGLE):
    root = pieces(reader.read_text(source).myth)
    return next(each for each in Spot(root).walk() if each.name == name)


def whole(root):
    return Myth.model_validate(root.plain())


@pytest.mark.parametrize("name", reader.shipped())
@pytest.mark.slow
def test_a_shipped_myth_reads_back_the_same(name):
    myth = reader.shipped()[name].myth
    assert reader.read_text(writer.write(pieces(myth))).myth == myth


def test_what_is_written_is_tidy():
    source = "{name: M, roles: [A], stations: [{name: B, roll: [Air, Fire], waive: on}, {name: C}]}"
    assert writer.write(pieces(reader.read_text(source).myth)) == (
        "name: M\nroles:\n  - A\n\nstations:\n"
        "  - name: B\n    waive: yes\n    roll: Air, Fire\n\n  - C\n"
    )


SCRAPS = [*":#-,;/'\"\\{}>|&*!%@`?é🐉\t\n\r \xa0\x85\x07\u2028\ufeff", " #1", "name:", "```", "---"]
SCRAPS += ["\n\n", " or ", "word ", "a long run of words to fold " * 2]
TEXT = st.lists(st.sampled_from(SCRAPS), max_size=8).map(lambda each: f"{''.join(each)}x")
TEXT = st.tuples(TEXT, st.sampled_from(["", ":", " -", "..."])).map("".join)
NAME = TEXT.map(lambda text: text[-60:])


@settings(max_examples=25)
@given(NAME, NAME, TEXT, TEXT)
def test_any_text_reads_back_the_same_from_a_file_and_from_a_form(name, other, text, prose):
    station = {
        "name": name,
        "text": prose,
        "sets": [name, other],
        "deeds": {other: name},
        "choices": {other: {"to": name}},
        "contest": [{"text": text}] * 3,
        "opponents": [{"name": other, "stats": {name: "-1d3"}}],
    }
    given = {"name": other, "notes": prose, "cults": [name, other], "stations": [station]}
    myth = Myth.model_validate(given | {"lore": [{"text": text, "at": [name]}]})
    root = pieces(myth)
    assert reader.read(writer.write(root).encode()).myth == myth
    first = form_answers.find(root, root.under("stations")[0].id)
    for slot in form_answers.slots(first, plans(first)["facts"]):
        blank = slot._replace(spot=first.parent.within(first.piece.but(values={})))
        assert blank.answered(slot.box().default) == slot.value


def test_every_key_is_in_a_form_that_discord_can_show():
    files = [*reader.shipped().values(), reader.read(salt_door.SOURCE)]
    roots = [pieces(file.myth) for file in files]
    spots = {spot.model: spot for root in roots for spot in Spot(root).walk()}
    assert len(spots) == sum(bool(each.model_fields) for each in Myth.kin())
    for spot in spots.values():
        shown = [form_answers.slots(spot, plan) for plan in plans(spot).values()]
        assert max(map(len, shown)) <= 5
        own = {slot.key.name for form in shown for slot in form if slot.spot is spot}
        assert own >= spot.keys.keys() - {"lasting"}
        assert all(len(slot.box().about) <= 100 for form in shown for slot in form)


def rename(old, new):
    spot = named(old)
    root = spot.root.replaced(spot.piece.given(next(iter(spot.keys)), new))
    return whole(references.renamed(root, spot, new))


@pytest.mark.parametrize("old", ["River", "Cat", "Purr"])
def test_all_that_names_a_piece_follows_its_new_name(old):
    source = TANGLE.replace(old, "New").replace(old.lower(), "New")
    assert rename(old, "New") == reader.read_text(source).myth


def test_ways_lead_past_a_removed_station_and_what_needed_it_goes():
    myth = whole(references.removed(named("River")))
    gate, bank, _ = myth.stations
    assert (gate.won, gate.choices["Wade"].to, myth.entries[0].station) == ("Home",) * 3
    assert (myth.lasting, myth.lore[0].at) == ((), ("Bank",))
    assert (bank.additions, bank.outcomes[1].when) == ((), ())


def test_the_station_above_a_removed_ending_does_not_fall_into_the_next():
    spot = named("Joy", "{name: M, stations: [Gate, {name: Joy, next: end}, Woe]}")
    assert whole(references.removed(spot)).stations[0].next == "end"


def test_a_removed_role_takes_its_moments_with_it():
    gate, _, bank, _ = whole(references.removed(named("Cat"))).stations
    assert (gate.lead, gate.duel, list(gate.choices), gate.expected) == (
        None,
        False,
        ["Wade"],
        None,
    )
    assert [each.role for each in bank.cameos] == ["Dog"]
    assert [each.name for each in bank.outcomes] == ["Dry"]


def test_the_method_asks_for_a_moment_for_each_role():
    root = named("M", "{name: M, roles: 'A, B', stations: [{name: C, lead: A}]}").root
    assert "Give B a moment: a station to lead, or a cameo." in review(root).advice


def test_every_kind_of_mistake_is_told_at_once_and_none_that_only_follows():
    source = """\
name: M
stations:
  - name: A
    rest: nap
    won: Nowhere
    lost: Elsewhere
    text: He says: go
    lead: Chief
  - name: B
    combat: XP
    opponnent: Troll
    gift: {name: G, from: X}
    notes: a
    notes: b
  - name: C
    harm: MP
    additions: {when: wet}
"""
    with pytest.raises(Refusal) as refusal:
        reader.read_text(source)
    lines = [int(each.split()[1].rstrip(":")) for each in str(refusal.value).splitlines()]
    assert lines == [4, 5, 6, 7, 8, 10, 11, 14, 16, 17]


@pytest.mark.parametrize(
    "text",
    [
        "name: A\ntext: b\nnext: Z",
        "- name: A\n  text: b\n  next: Z",
        "- name: A\n    text: b\n    next: Z",
        "```yaml\nstations:\n  - {name: A, text: b, next: Z}\n```",
    ],
)
def test_a_station_can_be_pasted_alone_and_lead_to_one_that_is_not(text):
    (station,) = reader.read_pasted(text, "M").stations
    assert (station.name, station.text, station.next) == ("A", "b", "Z")
