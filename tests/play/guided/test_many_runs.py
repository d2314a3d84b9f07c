"""Seeded runs of each shipped myth, in which the players take any choice that they are offered."""

import sqlite3
from random import Random

import pytest

from rules import tags
from rules.campaign.core import Act, Caller, Emphasis, asking, prompts
from rules.campaign.core.campaigns import finishing, load_games
from rules.campaign.core.cards import Prompt
from rules.campaign.myths import quest_start
from rules.campaign.quest import party
from rules.campaign.setup import starting
from rules.dice import Dice
from rules.heroquest import companions, pantheon
from rules.heroquest.quest import Phase, Quest
from rules.heroquest.techniques import Repertoire, Technique
from rules.model import ABSENT
from rules.myths import reader
from rules.sheets.character import Character, Hero
from rules.store import schema

MYTHS = [name for name, file in reader.shipped().items() if file.myth.is_all_d100]
GM = Caller(ABSENT, ABSENT, ABSENT, (ABSENT,))


def run(db, myth, seed):
    rng = Random(seed)
    act = Act(db, GM, Dice(rng))
    starting.start("Runs").run(act)
    quest_start.start(myth, rng.randint(1, 3), guided=True).run(act)
    quest = party.running(act)
    for player, god in enumerate(rng.sample(list(pantheon.starters().values()), 1 + seed % 3), 1):
        hero = Character(name=god.name, owner=ABSENT + player, sheet=companions.sheet_for(god))
        hero = act.add(hero.but(hero=Hero(points=2, maximum=2)))
        act.save(Repertoire(id=hero.id, known=tuple(Technique)))
        party.join(hero.id).run(act)
    for _ in range(400):
        if act.get(Quest, quest.id).phase is Phase.ENDED:
            return True
        act.store_cards()
        act.drafts.clear()
        asked = [asking.as_it_stands(act, p) for p in act.all(Prompt, tags.quest(quest.id))]
        assert not any(each.awaits_gm for each in asked)
        moves = [
            (each.prompt, choice, seat)
            for each in asked
            for choice in each.choices
            for user, seat in each.open_to(choice).items()
            if user > ABSENT and not choice.boxes
        ]
        weights = [1 + 20 * (c.emphasis is Emphasis.MAIN or c.cautious) for _, c, _ in moves]
        prompt, choice, seat = rng.choices(moves, weights)[0]
        with act.acting_for(seat):
            prompts.take(act, prompt, choice)
        finishing(act)
    return False


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 50])
@pytest.mark.parametrize("myth", MYTHS)
def test_every_guided_run_reaches_an_end(myth, first):
    load_games()
    db = sqlite3.connect(":memory:", isolation_level=None)
    schema.migrate(db)
    for seed in range(first, first + 50):
        db.execute("BEGIN")
        assert run(db, myth, seed), seed
        db.execute("ROLLBACK")
    db.close()
