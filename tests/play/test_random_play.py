"""Random legal play of heroquests: commands, and whatever buttons are on offer."""

import asyncio
import json
import re
import sqlite3
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from bot import cards
from bot.cards.message import compose
from rules.campaign.challenges import opponents
from rules.campaign.characters import editing
from rules.campaign.core import Caller, Form
from rules.campaign.core.campaigns import Campaigns
from rules.campaign.core.requests import revive
from rules.campaign.gifts import claims, holdings
from rules.campaign.history import undoing
from rules.campaign.myths import quest_start, ways_on
from rules.campaign.quest import crossing, hero_point_actions, homecoming, party, scenes, status
from rules.campaign.setup import starting
from rules.campaign.techniques import (
    assigning,
    learning,
    sorcery,
)
from rules.campaign.world import communities
from rules.errors import Refusal
from rules.heroquest.god_time import Rest
from rules.heroquest.opponents import Numbers, Strength
from rules.heroquest.quest import Venue
from rules.heroquest.techniques import Technique
from rules.sheets.character import Character
from rules.sheets.sheet import Vital
from tests.support.moves import (
    CHALLENGES,
    GM_COMMANDS,
    HEROES,
    IN_A_CHALLENGE,
    PLAYER_COMMANDS,
    myth,
    one,
)

GM = Caller(user=1, channel=10, server=100)
PLAYERS = [Caller(user=user, channel=10, server=100) for user in HEROES.values()]
SHEET = {"Air": 90, "Movement": 70, "Earth": 50, "Mastery": 80, "Honor": 60, "Rune points": 6}
ANSWERS = {"wager": "Air 40", "mask": "Orlanth", "rival": "Vinga", "modifier": "-20"}

randoms = st.integers(0, 2**32).map(Random)
take_back = one([False, False, False, True])

_GAINED = re.compile(r"(?:gains|shares|gives \w+) (\d+|a) (?:temporary )?Hero Point")
_LOST = re.compile(r"(?:spends|loses) (\d+) (?:temporary )?Hero Point")
_ENDS_IT = re.compile("GM:|Yield|Give up|Yes,|If |Next:|Back to|Another wager|Not |Refuse|The ")
_BROKEN = re.compile("That won't do for|no longer there")
"""A value that has left its range, or a record that is missed."""
_RECOVERY = re.compile(r"takes a \w+ rest|is rescued|goes on, with|regains|It is now")


class RandomPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        cards.load()
        self.folder, self.runner, self.rng = TemporaryDirectory(), asyncio.Runner(), Random(0)
        path = Path(self.folder.name) / "godtime.db"
        self.campaigns = Campaigns(path, self.rng)
        self.runner.run(self.campaigns.database.open())
        self.db = sqlite3.connect(path)

    def teardown(self):
        self.db.close()
        self.runner.run(self.campaigns.close())
        self.runner.close()
        self.folder.cleanup()

    def perform(self, caller, request):
        return self.runner.run(self.campaigns.perform(caller, request))

    def state(self):
        tables = ("records", "tags")
        return [
            self.db.execute(f"SELECT * FROM {t} ORDER BY 1, 2, 3, 4").fetchall() for t in tables
        ]

    def records(self, kind):
        rows = self.db.execute("SELECT body FROM records WHERE kind = ? ORDER BY id", [kind])
        return [json.loads(body) for (body,) in rows]

    def quest(self):
        return next((each for each in self.records("quest") if each["phase"] != "ended"), None)

    def newest_entry(self):
        sql = "SELECT number, body FROM journal ORDER BY number DESC LIMIT 1"
        number, account = self.db.execute(sql).fetchone()
        return number, " ".join(each["text"] for each in json.loads(account).get("events", ()))

    def points(self):
        """Hero Points wherever they lie, the pool's MP, and each hero's MP and DP with maximum."""
        party = [Character.model_validate(each) for each in self.records("character")]
        held = [each.hero.points for each in party]
        held += [each["temporary_points"] for each in self.records("quester")]
        held += [each["pool_points"] for each in self.records("quest")]
        pool_mp = sum(each["pool_mp"] for each in self.records("quest"))
        vitals = [(c.sheet.current(v), c.sheet.maximum(v)) for c in party for v in Vital]
        assert min(*held, pool_mp, *(current for current, _ in vitals)) >= 0
        assert all(each.hero.points <= each.hero.maximum for each in party)
        return sum(held), pool_mp, vitals

    def play(self, caller, request, undo=False, must=False):
        """Do it and check the books. None if it was refused."""
        before, points, dice = self.state(), self.points(), self.rng.getstate()
        entry = self.newest_entry()
        try:
            outcome = self.perform(caller, request)
        except Refusal as refusal:
            outcome = str(refusal)
        if isinstance(outcome, str):
            assert not must, outcome
            assert not _BROKEN.search(outcome), outcome
            assert self.rng.getstate() == dice, f"refused after rolling: {outcome}"
            assert self.state() == before
            return None
        for view in (*outcome.replies, *(edit.view for edit in outcome.edits)):
            if not isinstance(view, Form):
                compose(cards.draw(view), outcome.campaign)
        number, told = self.newest_entry()
        self.check_books(points, told if number != entry[0] else "")
        if undo and number != entry[0]:
            self.perform(GM, undoing.undo(number))
            assert self.state() == before
        return outcome

    def check_books(self, before, told):
        """Every Hero Point that comes or goes is told of, and nothing recovers unannounced."""
        (had, had_mp, had_vitals), (has, has_mp, vitals) = before, self.points()
        gained = sum(1 if each == "a" else int(each) for each in _GAINED.findall(told))
        if "The party returns" not in told:
            assert has == had + gained - sum(map(int, _LOST.findall(told))), told
        assert has_mp <= had_mp or "The party shares" in told, told
        for (was, was_most), (now, most) in zip(had_vitals, vitals, strict=True):
            assert now <= was or most > was_most or _RECOVERY.search(told), told

    @initialize(seed=st.integers(0, 2**16), myth=myth, power=st.integers(1, 3), venue=one(Venue))
    def set_out(self, seed, myth, power, venue):
        self.rng.seed(seed)
        self.perform(GM, starting.start("Saga"))
        self.perform(GM, communities.define("Clan", 100, 100))
        for player, name in zip(PLAYERS, HEROES, strict=True):
            self.perform(player, editing.create(name))
            self.perform(GM, hero_point_actions.set_points(4, name))
            for ability, value in SHEET.items():
                self.perform(player, editing.set_value(ability, str(value)))
            self.perform(GM, claims.grant("Wings", 2, name, rune="Air"))
            self.perform(player, holdings.allocate("Wings", spell="Flight"))
            for technique in set(Technique) - {Technique.IDENTIFICATION}:
                self.perform(GM, learning.grant(technique, name))
        self.begin_quest(myth, power, venue)

    def begin_quest(self, myth="New", power=1, venue=None):
        self.play(GM, quest_start.start(myth, power, 300, community="Clan"), must=True)
        self.play(GM, opponents.add("Troll", Strength.WEAK, Numbers()))
        for player in PLAYERS:
            self.play(player, party.join())
        if self.play(GM, crossing.hold(venue, modifier=60)):
            self.finish_ceremony()

    def finish_ceremony(self):
        while self.quest()["phase"] == "at the ceremony":
            offer = next(each for each in self.on_offer() if each.label.endswith("Roll"))
            rest = [each for each in self.on_offer() if each.label.startswith("Everyone")]
            self.play(GM, self.request_of([*rest, offer][0]), must=True)

    def request_of(self, offer, *texts):
        return revive(offer.step, [*offer.args, *texts])

    def on_offer(self):
        """The buttons of every card that waits, and those behind its "GM" button."""
        views = self.perform(GM, status.status()).replies
        offers = [offer for view in views for offer in cards.draw(view).offers]
        for offer in [each for each in offers if each.label in ("GM", "Private")]:
            offers += self.perform(GM, self.request_of(offer)).result.offers
        return [each for each in offers if each.step == "core.prompts.answer"]

    def click(self, offer, undo):
        """As the player whose button it is, or else as the GM."""
        for caller in (*PLAYERS, GM):
            if outcome := self.play(caller, self.request_of(offer), undo):
                if isinstance(form := outcome.result, Form):
                    self.play(caller, self.request_of(form.submit, *map(answer, form.boxes)), undo)
                return

    def click_on(self, picks, times, undo):
        """Mostly what takes play further, so that challenges are seen through."""
        for _ in range(times):
            if not (offers := self.on_offer()):
                return
            menus = Counter(offer.menu for offer in offers)
            weights = [
                0.05
                if _ENDS_IT.match(offer.label)
                else 1 / (menus[offer.menu] if offer.menu else 1)
                for offer in offers
            ]
            self.click(picks.choices(offers, weights)[0], undo and picks.random() < 0.3)

    @rule(picks=randoms, undo=take_back)
    def buttons_are_clicked(self, picks, undo):
        self.click_on(picks, 6, undo)

    @rule(request=GM_COMMANDS, undo=take_back)
    def the_gm_commands(self, request, undo):
        self.play(GM, request, undo)

    @rule(requests=st.lists(PLAYER_COMMANDS, min_size=5, max_size=5), picks=randoms, undo=take_back)
    def the_players_command(self, requests, picks, undo):
        for request in requests:
            self.play(picks.choice(PLAYERS), request, undo and picks.random() < 0.3)
            self.click_on(picks, picks.randrange(3), undo)

    @rule(
        opening=CHALLENGES,
        moves=st.lists(st.tuples(one(PLAYERS), IN_A_CHALLENGE), min_size=3, max_size=3),
        aside=PLAYER_COMMANDS,
        picks=randoms,
        undo=take_back,
    )
    def a_challenge_is_played(self, opening, moves, aside, picks, undo):
        self.play(GM, opening)
        for player, request in (*moves, (picks.choice(PLAYERS), aside)):
            self.play(player, request)
            self.click_on(picks, picks.randrange(4), undo)

    @rule(pair=st.permutations(["Troll", *HEROES]), picks=randoms, undo=take_back)
    def identities_collide(self, pair, picks, undo):
        for name in pair[:2]:
            self.play(GM, assigning.assign(name, "Orlanth"))
        self.click_on(picks, 10, undo)

    @rule(player=one(PLAYERS), tap=st.booleans(), picks=randoms, undo=take_back)
    def a_sorcerer_drains_the_foe(self, player, tap, picks, undo):
        self.play(GM, opponents.reveal("Troll"))
        self.play(player, sorcery.drain("Troll", "Air", "Gust", tap=tap))
        self.click_on(picks, 10, undo)

    @rule(rest=st.none() | one(Rest), end=one([False, False, False, True]), undo=st.booleans())
    def the_gm_can_always_move_on(self, rest, end, undo):
        # A roll at zero is owed, and so waits on past its scene.
        lapsing = [each for each in self.records("prompt") if "quest.zero" not in str(each)]
        waiting = {each["id"] for each in lapsing if each["quest"]}
        if end or self.quest()["phase"] == "preparing":
            self.play(GM, homecoming.end(), undo, must=True)
            assert undo or not self.records("quester")
        else:
            self.finish_ceremony()
            self.play(GM, scenes.start("Onward", rest=rest), undo, must=True)
        assert undo or not waiting & {each["id"] for each in self.records("prompt")}
        if self.quest() is None:
            self.begin_quest()

    @rule()
    def a_myth_always_has_a_way_on(self):
        quest = self.quest()
        walk = next((each for each in self.records("walk") if each["id"] == quest["id"]), None)
        if walk and walk["telling"] and quest["phase"] == "under way":
            self.play(GM, ways_on.way_on(), must=True)
            assert self.perform(GM, ways_on.way_on()).result.offers


def answer(box):
    fitting = (text for word, text in ANSWERS.items() if word in box.label.lower())
    return box.default or next(fitting, "Air" if box.required else "")


TestRandomPlay = pytest.mark.slow(RandomPlay.TestCase)
TestRandomPlay.settings = settings(max_examples=8, phases=[Phase.generate], stateful_step_count=20)
