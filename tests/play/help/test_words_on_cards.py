"""`/help` explains the words that cards and buttons use."""

ANSWERS = {
    "possessions": "Hand something over",
    "how do I give my cow to another player": "Hand something over",
    "hand over": "Hand something over",
    "steal": "−2 power",
    "what does steal it instead mean": "−2 power",
    "what happens if I fail the ceremony": "halves the party's supporters",
    "what is leave this step behind": "costs no attempt",
    "made in earnest": "The myth remembers",
    "saga": "lead a clan",
    "ring": "council",
    "dilemma": "must answer in a season",
    "vote": "vote in secret",
    "readiness": "prepared for its doom",
    "doom": "foretold",
    "Herds": "clan's wealth",
    "Unity": "holds together",
    "Blessing": "favour to a clan",
    "custom": "fact about a community",
    "standing": "with a neighbour",
    "pursuit": "saga's season",
    "vow": "swears",
}


async def test_each_is_explained(table):
    cards = {question: await table.ann("help", topic=question) for question in ANSWERS}
    assert {q: card.text for q, card in cards.items() if ANSWERS[q] not in card} == {}


async def test_no_sentence_is_said_twice(table):
    card = await table.ann("help", topic="what is a Hero Point")
    assert card.text.count("each adds 20 to a roll") == 1
