"""A deletion erases what its user typed, and leaves what everybody else typed byte for byte."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.play.files.test_privacy import forget
from tests.play.guided.test_guided import SMALL, waiting
from tests.promises.test_deletion import on_disk
from tests.support import tree
from tests.support.channels import history

NAMES = ["Storm", "Air", "the", "Bull"]
_STORED = (
    "SELECT body FROM records",
    "SELECT body FROM journal",
    "SELECT before FROM changes UNION ALL SELECT after FROM changes",
)


def stored(table):
    return "\n".join(body or "" for sql in _STORED for (body,) in table.sql(sql))


def as_format_2(table):
    """Take out of the database all that format 3 notes of who typed what."""

    def older(value):
        if isinstance(value, dict):
            newer = ("author", "typed", "undoes")
            return {key: older(inner) for key, inner in value.items() if key not in newer}
        return list(map(older, value)) if isinstance(value, list) else value

    def rewrite(body):
        return body and json.dumps(older(json.loads(body)), separators=",:", ensure_ascii=False)

    with closing(sqlite3.connect(table.database)) as db, db:
        db.create_function("older", 1, rewrite)
        db.execute("UPDATE journal SET body = older(body)")
        db.execute("UPDATE records SET body = older(body) WHERE kind = 'card'")
        db.execute("UPDATE changes SET before = older(before), after = older(after)")
    table.keeps_cards_true = False


async def set_out(table, name):
    await table.character(table.ann, name, {"Air": 60, "POW": 14})
    await table.character(table.bob, "Storm Bull Harrek", {"Air": 60, "POW": 14})
    await table.cross(table.ann, table.bob, myth=f"When {name} Came")


@pytest.mark.parametrize("older", [False, True], ids=["format 3", "format 2"])
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
async def test_others_words_stay_and_ones_own_go(table, name, older):
    gm, ann, bob = table.gm, table.ann, table.bob
    await set_out(table, name)
    theirs = [f"{name} Bull is your father", f"{name} is late", f"Ask {name} why", f"{name} Falls"]
    await gm("whisper", to="Storm Bull Harrek", text=theirs[0])
    await gm("whisper", to=name, text=theirs[1])
    await bob("say", text=theirs[2])
    await gm("quest scene", title=theirs[3])
    await gm("combat start", opponent="Wolf", lead=name)
    await ann("combat roll", ability="Air", doing="Mydeed", dice=[81, 99])
    await ann("say", text="Myspeech")
    await ann("roll", what="1d6 Mylabel")
    await ann("hero sacrifice")
    if older:
        as_format_2(table)
    counts = [stored(table).count(each) for each in theirs]

    await forget(ann)
    assert [stored(table).count(each) for each in theirs] == counts
    assert not any(each in on_disk(table) for each in (b"Mydeed", b"Myspeech", b"Mylabel"))
    read = (await history(gm)).replace("\\", "")
    assert f"Forgotten hero (1) leaves 1 POW in When {name} Came" in read
    assert "Forgotten hero (1), Air: 81 → Failure" in read
    assert "The party faces Wolf." in read


async def test_a_thing_that_has_just_the_heros_name_keeps_it(table):
    await set_out(table, "Storm")
    await table.gm("quest scene", title="Storm")
    await table.gm("contest start", title="Storm", steps="Storm; Two; Three")
    await table.gm("cult add", name="Storm", members=100, funds=500, mythic=5)
    await table.gm("opponent add", name="Storm", ability=50)
    await table.bob("say", text="Storm")
    kept = [table.record(kind) for kind in ("quest", "mythic contest", "cult", "opponent")]
    await forget(table.ann)
    assert [table.record(kind) for kind in ("quest", "mythic contest", "cult", "opponent")] == kept
    read = await history(table.bob)
    assert all(each in read for each in ("Scene 2: Storm", "> Storm"))


async def test_a_gms_narration_whispers_and_titles_go_but_not_a_myths_text(table):
    gm, ann = table.gm, table.ann
    await table.character(ann, "Orla", {"Air": 60})
    await table.cross(ann, myth="The Rain That Was Owed", power=1)
    await gm("myth go", station="The Last Shade")
    await gm("say", text="Mytale")
    await gm("whisper", to="Orla", text="Mywhisper")
    await gm("quest scene", title="Myscene")
    await gm("contest start", title="Mycontest", steps="One; Two; Three")
    await ann("say", text="I liked Myscene")
    await forget(gm)
    assert not any(each in on_disk(table) for each in (b"Mytale", b"Mywhisper", b"Mycontest"))
    assert "Myscene" not in stored(table).replace("I liked Myscene", "")
    read = await history(ann)
    assert all(e in read for e in ("I liked Myscene", "The Last Shade", "One thorn tree is left"))


async def test_an_older_undo_that_said_the_words_again_is_treated_like_them(table):
    await set_out(table, "Storm")
    for player, text in ((table.ann, "Myspeech"), (table.bob, "Storm is late")):
        await player("say", text=text)
        await player("undo")
        with closing(sqlite3.connect(table.database)) as db, db:
            added = "json_insert(body, '$.events[#]', json_object('text', ?))"
            sql = f"UPDATE journal SET body = {added} WHERE number = ?"
            db.execute(sql, (f"Undone: {text}", table.last_entry()))
    as_format_2(table)
    assert "Myspeech" not in await history(table.cat)
    await forget(table.ann)
    assert "Myspeech" not in stored(table)
    assert "Undone: Storm is late" in stored(table)


@pytest.mark.parametrize("no_gm", [False, True])
async def test_a_guided_quest_goes_on_after_a_deletion(table, no_gm):
    ann, bob = table.ann, table.bob
    for player, name in ((ann, "Orla"), (bob, "Bran")):
        await table.character(player, name, {"Air": 80, "Worship": 60})
    await table.gm("myth upload", file=("small.yaml", SMALL))
    await table.gm("campaign settings", guided_quests=True, no_gm=no_gm)
    card = await ann("quest start", myth="Small", power=1, guided=True)
    for player, role in ((ann, "Chief"), (bob, "Wife")):
        await player.click(card, role)
    await ann.click(card, "Begin the ceremony", dice=[90, 90])
    await forget(bob)
    await table.env.advance_time(1)
    assert table.record("quest")["phase"] == "under way"
    assert "GM:" not in waiting(ann)
    assert str(ann.id) in waiting(ann).text


async def test_a_guided_quest_that_loses_its_only_player_waits_for_nobody(table):
    await table.character(table.ann, "Orla", {"Air": 80, "Worship": 60})
    await table.gm("myth upload", file=("small.yaml", SMALL))
    await table.gm("campaign settings", no_gm=True)
    card = await table.ann("quest start", myth="Small", power=1, guided=True)
    await table.ann.click(card, "Chief")
    await table.ann.click(card, "Begin the ceremony")
    await forget(table.ann)
    await table.env.advance_time(1)
    assert table.record("quest")["phase"] == "ended"


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
async def test_in_random_play_every_text_of_the_others_survives_a_deletion(table, name):
    """Each text is typed once, around the hero's name, so every copy of it can be counted."""
    gm, ann, bob, rng = table.gm, table.ann, table.bob, Random(name)
    table.rng.seed(name)
    await set_out(table, name)
    speaking = [
        ("say", "text", {}),
        ("roll", "doing", {"what": "Air"}),
        ("roll", "what", {}),
        ("combat roll", "doing", {"ability": "Air"}),
    ]
    running = [
        ("say", "text", {}),
        ("say", "speaker", {"text": "Hm"}),
        ("whisper", "text", {"to": name}),
        ("quest scene", "title", {}),
        ("combat start", "opponent", {"lead": name}),
        ("contest start", "title", {"steps": "One; Two; Three"}),
        ("contest start", "steps", {"title": "Riddles"}),
        ("gift grant", "name", {"power": 1, "character": "Storm Bull Harrek"}),
        ("gift offer", "name", {"source": "Orlanth", "challenge": "short contest"}),
        ("herowars start", "goal", {}),
        ("pulse start", "title", {}),
        ("community set", "name", {"followers": 10, "peers": 10}),
        ("technique change", "terms", {"target": name, "character": "Storm Bull Harrek"}),
    ]
    await gm("technique grant", technique="Change", character="Storm Bull Harrek")
    typed = {gm: [], ann: [], bob: []}
    for turn in range(70):
        person = rng.choice([gm, gm, ann, bob])
        command, option, others = rng.choice(running if person is gm else speaking)
        mark = f"Q{'abcdefghij'[turn // 10]}{'abcdefghij'[turn % 10]}x"
        text = rng.choice(["{0} sees {1}", "{1} for {0}", "{1} {0}'s day"]).format(name, mark)
        typed[person].append(text)
        given = f"1d6 {text}" if option == "what" else text
        await person(command, refused=..., **others | {option: given})
        if rng.random() < 0.15:
            await gm.undo(refused=...)
        elif live := [card for card in tree.cards(gm)[-3:] if card.highlighted]:
            await gm.click(live[-1], live[-1].highlighted[0], refused=...)
    before = stored(table)
    counts = {text: before.count(text) for text in (*typed[gm], *typed[bob]) if text in before}
    assert len(counts) > 30
    assert sum(text in before for text in typed[ann]) > 5

    await forget(ann)
    after = stored(table)
    assert {text: after.count(text) for text in counts} == counts
    assert [text for text in typed[ann] if text in after] == []
