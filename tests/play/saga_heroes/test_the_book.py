"""The year's tale, the heroes' epilogues, and the chronicle as the saga's book."""

import re

import pytest

from rules.saga import content
from tests.play.files.test_chronicle import chronicle
from tests.play.files.test_privacy import forget
from tests.promises.test_deletion import on_disk
from tests.support import tree
from tests.support.post import newest
from tests.support.ring_heroes import CLAN, pursue, resolve, saga, season, vote, walk, with_button


def words(text):
    """The longest run of a shipped text that has no blank, and nothing to be escaped."""
    return max(re.findall(r"[\w ,]+", re.sub(r"{\w+}", "|", text)), key=len).strip()


def tells(card, clause):
    every = content.shipped().epilogues
    lines = (e for e in every if any(c.strip().startswith(clause) for c in e.when))
    return any(words(each.text) in card for each in lines)


@pytest.mark.slow
async def test_sacred_time_tells_the_year_with_a_chart_and_the_book_opens_with_it(alone):
    await pursue(alone.ann, "Train", "Herd")
    await season(alone, answer="Act")
    await alone.gm("quest start", myth="The Ford", power=1, guided=True)
    await alone.ann.click(await walk(alone.ann), "Return home")
    for _ in range(3):
        await season(alone)
    # Orla's training, and a fair harvest.
    await season(alone, dice=[1, 3])
    await resolve(alone)

    card = newest(alone.ann, "The tale of 1625")
    answered = [each["title"] for each in saga(alone)["answered"]]
    told = [answered[0], "“Act.”", "The Ford, to the ending called The Dry Crossing", answered[4]]
    places = [card.text.index(each) for each in told]
    assert places == sorted(places)
    assert "the hearths were closer and the gods were colder" in card
    assert "was 2 years away" in card
    (chart,) = (await card.files()).values()
    assert chart.startswith(b"\x89PNG")
    assert (
        "Unity: 5, 7. Blessing: 5, 4. Readiness: 0, 1." in card.message.attachments[0].description
    )

    await season(alone)
    book = await chronicle(alone.bob)
    assert book["md"].startswith(f"# The Saga of {CLAN}")
    years = re.findall(r"^## (.*year.*)", book["md"], re.MULTILINE)
    assert years == ["The first year: 1625", "The second year: 1626"]
    assert "At its end: Herds 5, Unity 7, Blessing 4, Readiness 1, People 500." in book["md"]
    assert "<dt>Unity</dt><dd>7</dd>" in book["html"]
    for text in book.values():
        order = ("The first year", "The Dry Crossing", "Readiness 0 → 1", "The tale of 1625")
        order += ("The second year", "The quests, scene by scene", "A heron bars the way")
        places = [text.split("</nav>")[-1].index(each) for each in order]
        assert places == sorted(places)


@pytest.mark.slow
async def test_each_hero_has_an_epilogue_which_a_deletion_takes_their_name_from(pair):
    ann, bob, gm = pair.ann, pair.bob, pair.gm
    await ann.do(await ann("play"), "My vow", "To be worshipped")
    await bob.do(await bob("play"), "My vow", "To win the feud")
    await gm("hero worshippers", count=150, character="Orla")
    await gm("gift grant", name="Storm Helm", power=1, character="Orla")
    for year in range(3):
        for _ in range(5):
            await vote(ann, bob)
            await resolve(pair)
        if year < 2:
            await resolve(pair)
    await gm("character status", character="Bran", status="dead")
    await gm.click(with_button(gm, "Face the doom"), "GM: lead it myself")
    await gm("quest end")

    orla, bran = (newest(ann, f"What became of {name}") for name in ("Orla", "Bran"))
    kept, broken = words(content.vows()["worship"].kept), words(content.vows()["victory"].broken)
    assert kept in orla
    assert broken in bran
    assert tells(orla, "gifts at least 1")
    assert tells(orla, "worshippers at least")
    assert tells(bran, "dead")
    assert not tells(orla, "dead")
    titles = [card.text.splitlines()[0] for card in tree.cards(ann)[-4:]]
    assert "is called off" in titles[0]
    assert " ends in " in titles[1]
    files = await (await ann.click(with_button(ann, "Read the saga"), "Read the saga")).files()
    for text in (each.decode() for each in files.values()):
        assert text.rindex("The third year") < text.index("ends in") < text.index("What became of")
        assert broken in text
    assert sum("The tale of" in card.text for card in tree.cards(ann)) == 3

    await forget(bob)
    assert b"Bran" not in on_disk(pair)
    assert broken in (await chronicle(ann))["md"]
