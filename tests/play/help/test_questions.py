"""Asks `/help` what newcomers ask."""

import tomllib
from pathlib import Path

import pytest

from bot.manual.answers import commands, manual
from bot.play_menu.sections import entries
from rules import glossary

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))


async def missed(person, questions):
    """The questions whose cards hold none of the words of a useful answer, with their titles."""
    found = {}
    for question, useful in questions.items():
        card = await person("help", topic=question)
        if not any(each in card.text.lower() for each in useful.lower().split("|")):
            found[question] = card.text.partition("\n")[0]
    return found


async def test_the_score_of_the_tuning_questions_is_full(table):
    assert await missed(table.ann, QUESTIONS["tuning"]) == {}


async def test_the_score_of_the_held_out_questions_does_not_fall(table):
    assert len(await missed(table.ann, QUESTIONS["held_out"])) <= 9


async def test_it_says_what_waits_for_the_one_who_asks(table):
    await table.character(table.ann, "Orla", {"Air": 60})
    await table.character(table.bob, "Bran")
    assert "Nothing waits for you" in await table.ann("help", topic="is it my turn")
    await table.gm("quest start", myth="The Test of Winds", power=2)
    await table.ann("quest join")
    await table.gm("quest ceremony")
    assert "Nothing waits for you" in await table.bob("help", topic="Is it my turn?")
    card = await table.ann("help", topic="is it my turn")
    assert card.private
    assert "Waiting for you" in card
    assert "Nothing waits" not in card
    crossed = await table.ann.click(card, card.highlighted[0], dice=[5])
    assert crossed.card("Scene 1")


async def test_a_term_has_the_glossarys_own_line(table):
    for name in ("DP", "faceless", "severity", "AP", "Will", "gift"):
        (term,) = glossary.called(name)
        for typed in (name, name.lower(), f"what is {name}?"):
            assert term.line in await table.ann("help", topic=typed)


@pytest.mark.parametrize("question", ["order a pizza", "can I fight mounted", "xyzzy"])
async def test_what_is_not_covered_leads_to_play(table, question):
    card = await table.ann("help", topic=question)
    assert "not cover" in card
    assert card.highlighted == ["Play"]
    assert "You have no character yet" in await table.ann.click(card, "Play")


async def test_what_is_typed_is_never_search_syntax(table):
    for typed in (
        '"faceless',
        "faceless*",
        "NOT faceless",
        "-faceless:",
        "(faceless AND",
        "^faceless",
    ):
        assert "nobody in the myth" in await table.ann("help", topic=typed)
    for typed in (
        '"',
        "*",
        "___",
        "🍕",
        "披萨",
        "NEAR(",
        "{zz}: ²",
        "'; --",
        "zq " * 33,
        "ж" * 100,
    ):
        assert "No answer to that" in await table.ann("help", topic=typed)


async def test_related_answers_open_in_place(table):
    card = await table.ann("help", topic="how do I win a gift")
    await table.ann.click(card, "Gift")
    assert "A lasting power from a myth" in card


async def test_questions_work_with_no_campaign_and_in_a_dm(server):
    assert "No campaign is played here" in await server.ann("help", topic="is it my turn")
    for question, title in (("what is dp", "DP"), ("is it my turn", "Whose turn is it?")):
        result = await server.ann.member.user.slash("help", topic=question)
        assert result.response.embeds[0].title == title


def test_every_answer_names_real_terms_and_commands_under_a_title_of_its_own():
    titles = [each.title for each in (*manual().answer, *glossary.terms())]
    assert len(titles) == len(set(titles))
    for answer in manual().answer:
        assert all(map(glossary.called, answer.terms)), answer.title
        assert set(answer.commands) <= {*commands(), *entries()}, answer.title
