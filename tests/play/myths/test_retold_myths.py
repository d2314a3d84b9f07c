"""What a campaign of format 2 did to a shipped myth still fits the myth as it is now told."""

import json

import pytest

from rules.myths import reader
from tests.support.released import RELEASED

OLD = [
    reader.read(path.read_bytes()).myth
    for path in sorted((RELEASED / "myths-of-format-2").glob("*.yaml"))
]
each_myth = pytest.mark.parametrize("old", OLD, ids=lambda myth: myth.name)


def names(myth):
    """Every name that a campaign can have stored, with the station that it belongs to."""
    found = {("role", each.name) for each in myth.roles}
    found |= {("lasting", each) for each in myth.lasting}
    for station in myth.stations:
        parts = {
            "station": [station.name],
            "choice": station.choices,
            "fact": station.facts_set(),
            "opponent": [each.name for each in station.opponents],
            "gift": [station.gift.name] if station.gift else [],
            "expected": [station.expected] if station.expected else [],
        }
        found |= {(kind, station.name, name) for kind, among in parts.items() for name in among}
    return found


def test_all_four_are_kept():
    assert len(OLD) == 4


@each_myth
def test_every_name_is_kept(old):
    new = reader.shipped()[old.name].myth
    assert names(old) - names(new) == set()
    assert new.depth == old.depth


def changes(myth):
    """Each change that a quest could make, as (station, kind, text, target, words)."""
    for at in myth.stations:
        for fact in set(at.facts_set()) & set(myth.lasting):
            yield at.name, "fact", fact.capitalize(), "", [fact]
        ways = ("won", "lost") if at.expected in ("won", "lost") else at.choices
        for way in (each for each in ways if at.expected not in (None, each)):
            yield at.name, "departure", f"The heroes went by {way}", "", [way]
        for foe in at.opponents:
            yield at.name, "Change or Mutation", f"{foe.name} is blue", foe.name, ["blue"]


async def import_with(gm, myth, made):
    """Import format 2's campaign, with these changes holding in it."""
    export = json.loads((RELEASED / "format-2/campaign.json").read_bytes())
    sample = next(each["body"] for each in export["records"] if each["kind"] == "lasting change")
    for each in made:
        export["campaign"]["last_id"] += 1
        change = dict(zip(("station", "kind", "text", "target", "words"), each, strict=True))
        body = sample | {"id": export["campaign"]["last_id"], "change": change | {"myth": myth}}
        export["records"].append({"kind": "lasting change", "body": body})
    await gm("campaign import", file=("campaign.json", json.dumps(export).encode()))


@pytest.mark.slow
@each_myth
async def test_every_change_that_held_is_still_told_at_its_station(server, old):
    # A choice and the fact that it sets are one change, which is kept as the fact.
    restated = {
        (at.name, way)
        for at in old.stations
        for way, fork in at.choices.items()
        if set(fork.sets) & set(old.lasting)
    }
    made = [each for each in changes(old) if (each[0], each[4][0]) not in restated]
    assert {each[1] for each in made} == {"fact", "departure", "Change or Mutation"}
    await import_with(server.gm, old.name, made)
    gm, ann = (
        server.gm.at(channel := server.guild.create_text_channel("anew")),
        server.ann.at(channel),
    )
    await server.character(ann, "Newcomer", {"POW": 12, "CHA": 12})
    await gm("quest start", myth=old.name, power=1)
    await ann("quest join", character="Newcomer")
    await ann.click(await gm("quest ceremony", modifier=100), "Roll", dice=[20])
    for station in dict.fromkeys(each[0] for each in made):
        scene = repr(await gm("myth go", station=station))
        for _, _, text, *_ in (each for each in made if each[0] == station):
            assert text in scene
