"""Seeded guided quests with weak heroes, bad luck and absent players, judged from their dice."""

import sqlite3
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from bot.sandbox import opening
from rules import tags
from rules.campaign.challenges.combat_rounds import RoundRoll
from rules.campaign.challenges.contests import Attempted
from rules.campaign.core import Act, Caller, Emphasis, asking, live_cards, prompts
from rules.campaign.core.campaigns import commit, load_games
from rules.campaign.core.cards import Prompt
from rules.campaign.core.people import Member
from rules.campaign.core.views import CardView
from rules.campaign.guided import gathering, onward
from rules.campaign.guided.technique_buttons import Openings
from rules.campaign.myths import quest_start
from rules.campaign.myths.station_rolls import Tried
from rules.campaign.quest import party
from rules.campaign.rolls.open_roll import OpenRoll
from rules.campaign.setup import starting
from rules.campaign.timers import due
from rules.d100.levels import Level, Verdict
from rules.dice import Dice
from rules.errors import Refusal
from rules.heroquest import companions, pantheon
from rules.heroquest.community import Folk
from rules.heroquest.opponents import Opponent
from rules.heroquest.quest import Phase, Quest, Quester, Standing
from rules.heroquest.troubles import Trouble
from rules.model import ABSENT
from rules.myths import reader
from rules.sheets.character import Character, Status
from rules.store import schema
from rules.store.posts import Post
from rules.store.timers import TimerKind

MYTHS = {name: file.myth for name, file in reader.shipped().items() if file.myth.is_all_d100}
FOUNDER, ANN, BOB = range(ABSENT, ABSENT + 3)
SUCCESSES_NEEDED = {"short": 2, "medium": 3, "long": 4}
SEVERITY = 5


class Unlucky(Random):
    """Every other D100 is the worse of two, and the acting side rolls first."""

    d100s = 0

    def randint(self, a, b):
        self.d100s += b == 100
        tries = 2 if b == 100 and self.d100s % 2 else 1
        return max(Random.randint(self, a, b) for _ in range(tries))


class Rolls(list):
    """The rolls of the present scene, and the run that checks them as each scene is left."""

    run = None


@pytest.fixture
def settled(monkeypatch):
    """Every roll as it is settled, with what follows from it."""
    rolls, settle, take = Rolls(), OpenRoll.lapse, onward.take

    def noted(roll, act):
        rolls.append(roll)
        settle(roll, act)

    monkeypatch.setattr(OpenRoll, "lapse", noted)
    monkeypatch.setattr(onward, "take", lambda *going: rolls.run.leave(take, *going))
    return rolls


class Run:
    """One quest against a trouble. Ann plays; Bob, if he comes, is away or never answers."""

    ann, server, channel, stake = ANN, ABSENT, ABSENT, "Man 20"

    def __init__(self, myth, seed, settled, bob):
        load_games()
        self.myth, self.rolls, self.bob = myth, settled, bob
        self.picks, self.rng = Random(seed), (Unlucky if seed % 2 else Random)(seed)
        self.now, self.told, self.scenes, self.results = 10**9, [], [], []
        self.db = sqlite3.connect(":memory:", isolation_level=None)
        self.rolls.clear()
        self.rolls.run, self.heard = self, 0
        self.set_out(weak=seed % 3 > 0, power=1 + seed % 4 // 2)

    def act(self, user=FOUNDER):
        caller = Caller(user, self.channel, self.server, (self.channel,), at=self.now)
        return Act(self.db, caller, Dice(self.rng))

    def do(self, user, request):
        act = self.act(user)
        self.post(commit(act, request.run(act)))
        self.hear(act.events)
        self.heard = 0

    def hear(self, events):
        self.told += [each.text for each in events[self.heard :]]
        self.heard = len(events)

    def leave(self, take, act, quest_id, path):
        """Take the way on, and check it against the dice of the scene that is left."""
        self.hear(act.events)
        scene = act.get(Quest, quest_id).scene
        station = self.myth.station(scene.title)
        result, told = self.judged(act, station) if station else None, self.told[:]
        del self.rolls[:], self.told[:]
        self.scenes.append((scene.number, scene.title))
        take(act, quest_id, path)
        if result is not None:
            self.check(station, result, act.get(Quest, quest_id), told)

    def post(self, outcome):
        """Note the new cards as posted, since only those are watched for whom they wait."""
        self.last_replies = outcome.replies
        for view in outcome.replies:
            if isinstance(view, CardView) and view.card and not view.posted:
                post = Post(message=ABSENT + view.card, channel=self.channel, card=view.card)
                live_cards.landed(self.act(), post, view)

    def set_out(self, *, weak, power):
        schema.migrate(self.db)
        self.do(FOUNDER, starting.start("Runs"))
        act = self.act()
        trouble = Trouble(name="Woe", kind=self.myth.mends[0], severity=SEVERITY)
        act.add(Folk(name="Clan", followers=10, peers=10, troubles=(trouble,)))
        act.update(act.settings, deadline_hours=24 * (self.bob == "silent"))
        if self.bob == "away":
            act.add(Member(owner=BOB, away_until=2**33))
        gods = self.picks.sample(list(pantheon.starters().values()), 1 + bool(self.bob))
        for player, god in zip((ANN, BOB), gods, strict=False):
            sheet = companions.sheet_for(god)
            frail = sheet.but(
                characteristics=sheet.characteristics | {"POW": 6, "CHA": 6},
                runes={name: value // 2 for name, value in sheet.runes.items()},
            )
            act.add(Character(name=god.name, owner=player, sheet=frail if weak else sheet))
        act.start_card("Set up")
        commit(act, None)
        self.do(FOUNDER, quest_start.start(self.myth.name, power, community="Clan", guided=True))
        for player in (ANN, BOB)[: len(gods)]:
            self.do(player, party.join())
        self.id, self.power = party.running(self.act()).id, power

    def play(self):
        for _ in range(600):
            act = self.act()
            quest = act.get(Quest, self.id)
            if quest.phase is Phase.ENDED:
                self.scenes.append((quest.scene.number, quest.scene.title))
                return
            asked = [asking.as_it_stands(act, p) for p in act.all(Prompt, tags.quest(self.id))]
            assert not any(each.awaits_gm for each in asked)
            if not self.anns_move(asked):
                self.bots_move()
        raise AssertionError("the quest never ends")

    def weight(self, choice):
        return 1 + 30 * (choice.emphasis is not Emphasis.PLAIN or choice.cautious)

    def anns_move(self, asked):
        waiting = (
            a for a in asked if self.ann in a.users and not isinstance(a.prompt.question, Openings)
        )
        moves = [(a.prompt, c) for a in waiting for c in a.choices if self.ann in a.open_to(c)]
        if not moves:
            return False
        prompt, choice = self.picks.choices(moves, [self.weight(c) for _, c in moves])[0]
        texts = ("", self.stake) if choice.key == "wager" else ()
        self.db.execute("BEGIN")
        try:
            self.do(self.ann, prompts.answer(prompt.card, prompt.id, choice.key, *texts))
        except Refusal:
            self.db.execute("ROLLBACK")
            assert choice.key == "wager", choice
        else:
            self.db.execute("COMMIT")
        return True

    def bots_move(self):
        act = self.act()
        timers = [each for each in act.timers.of_kind(TimerKind.MOVE) if each.due]
        assert timers, f"the table is stuck, after {self.told[-5:]}"
        timer = min(timers, key=lambda each: each.due)
        self.now = max(self.now, timer.due)
        act.timers.put(timer := timer._replace(tries=1))
        self.post(outcome := due.fire(self.db, act.campaign.id, timer, self.now, self.rng))
        if entry := outcome.entry:
            self.hear(self.act().journal.find(entry).account.events)
            self.heard = 0

    def judged(self, act, station):
        """Say whether the challenge was won, by its dice and pools alone. None if it had none."""
        trial, steps, rounds = (
            [each.check for each in self.rolls if isinstance(each.then, kind)]
            for kind in (Tried, Attempted, RoundRoll)
        )
        wins = sum(each.verdict() is Verdict.WIN for each in (*trial, *steps))
        if station.gift and not any(" wagers " in each for each in self.told):
            return None
        if station.contest:
            return wins >= SUCCESSES_NEEDED[station.length]
        if not station.combat:
            return 2 * wins >= len(trial) if trial else False if station.calls_for_rolls else None
        if not rounds:
            return False
        own, other = (rounds[-1].level(side) is Level.FUMBLE for side in (0, 1))
        if own != other:
            return other
        foes = act.all(Opponent, tags.quest(self.id))
        foe = next(each for each in foes if each.name == station.opponents[0].name)
        if foe.immune:
            rescued = sum("is rescued" in each for each in self.told)
            there = [
                q for q in act.all(Quester, tags.quest(self.id)) if q.standing is Standing.ACTIVE
            ]
            return len(rounds) >= station.guided.rounds and len(there) > rescued
        return foe.left(station.combat) == 0

    def check(self, station, won, after, told):
        self.results.append(won)
        for text, expected in ((station.guided.won, won), (station.guided.lost, not won)):
            was_read = any(each.startswith(text[:30]) for each in told)
            undecided = station.calls_for_rolls and not any(
                "To roll" in t or "→" in t for t in told
            )
            assert not text or was_read is (expected and not undecided), (station.name, told)
        assert not any("broken off" in each for each in told), told
        went = after.scene.title if after.phase is Phase.UNDER_WAY else None
        if went and not won and station.lost:
            assert went == station.lost
        if went and station.won and not station.choices:
            assert (went == station.won) is won

    def has_mended(self):
        """Say whether a station on the way, or the ending that the recap tells, mends."""
        shown = "\n".join(map(repr, self.last_replies))
        told = [each for each in self.myth.endings if each.title in shown]
        stations = filter(None, (self.myth.station(title) for _, title in self.scenes))
        return any(each.mends for each in (*stations, *told))

    def check_the_trouble(self):
        (clan,) = self.act().all(Folk)
        mended = self.has_mended()
        if not self.act().all(Quest)[0].priced_as:
            assert clan.troubles[0].severity == SEVERITY - self.power * mended


@pytest.mark.slow
@pytest.mark.parametrize("myth", MYTHS)
def test_the_way_the_text_and_the_mending_agree_with_the_dice(myth, settled):
    results = []
    for seed in range(8):
        run = Run(MYTHS[myth], seed, settled, bob=None)
        run.play()
        run.check_the_trouble()
        results += run.results
    assert {True, False} <= set(results)


@pytest.mark.slow
@pytest.mark.parametrize("bob", ["away", "silent"])
@pytest.mark.parametrize("myth", MYTHS)
def test_a_table_with_an_absent_player_goes_on_and_their_hero_is_not_lost(myth, bob, settled):
    for seed in range(4):
        run = Run(MYTHS[myth], seed, settled, bob)
        run.play()
        run.check_the_trouble()
        hero = run.act().first(Character, tags.owner(BOB))
        assert (hero.status, hero.sheet.wounds) == (Status.ACTIVE, ()), seed


class Newcomer(Run):
    """The sandbox's first button, and then only buttons that stand out. The GM never acts."""

    stake = "Air 20"

    def __init__(self, table, seed, settled):
        self.ann, self.server, self.channel = table.ann.id, table.guild.id, table.channel.id
        self.opened = table.database
        super().__init__(MYTHS[opening.MYTH], seed, settled, bob=None)

    def set_out(self, **_):
        with closing(sqlite3.connect(self.opened)) as opened:
            opened.backup(self.db)
        self.do(self.ann, gathering.set_off_alone(opening.MYTH, 2, "Red Alder clan"))
        self.id = party.running(self.act()).id

    def weight(self, choice):
        return choice.emphasis is not Emphasis.PLAIN


@pytest.mark.slow
async def test_the_sandboxs_first_button_plays_to_a_true_ending(server, settled):
    players = [each.member for each in (server.ann, server.bob, server.cat)]
    world = SimpleNamespace(table=server.channel, gm=server.gm.member, players=players)
    await opening.set_up(server.env, world)
    endings = set()
    for seed in range(20):
        run = Newcomer(server, seed, settled)
        run.play()
        act, ending = run.act(), run.scenes[-1][1]
        (clan,) = act.all(Folk)
        assert any(t.name == "Drought" for t in clan.troubles) is (ending != "Rain on the Stead"), (
            seed
        )
        assert not any(asking.as_it_stands(act, each).awaits_gm for each in act.all(Prompt)), seed
        endings.add(ending)
    assert {"Rain on the Stead", "A Thin Rain"} <= endings
