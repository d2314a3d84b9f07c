"""How guided quests read and play: `python -m benchmarks telling [myth…] [--read SEED]`."""

import argparse
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from enum import StrEnum
from random import Random
from statistics import median

from benchmarks._channel import Channel, offers
from benchmarks._myth_text import MythText, words
from rules import tags
from rules.campaign.challenges.combat_rounds import Round
from rules.campaign.core import Emphasis, Form, Offer, PickList, asking, prompts
from rules.campaign.core.campaigns import commit
from rules.campaign.core.cards import Prompt
from rules.campaign.core.requests import revive
from rules.campaign.guided import gathering
from rules.campaign.guided.technique_buttons import Openings
from rules.campaign.play_menu import starters as ready_made
from rules.campaign.setup import starting
from rules.heroquest.community import Folk
from rules.heroquest.quest import Phase, Quest
from rules.heroquest.troubles import Trouble
from rules.model import ABSENT
from rules.myths import reader
from rules.names import fold, key
from rules.sheets.character import Character, Status
from rules.sheets.starters import starters

RUNS = 20
_GM, _PLAYER = ABSENT, ABSENT + 1
_MOST_CLICKS = 300
_PHONE = 44
_ANSWER = prompts.answer(0, 0, "").name
_NO_MOVE = ("concede", asking.DESCRIBE)
_METHOD = """\
Each run is one starter hero, by seed, and two companions, at the myth's own power.
Words: all messages as they end up, without their controls. The myth's are those in a run of four
  that its file has, or in a whole text of three; names, and what is shown again, are Godtime's.
Idle: a click whose question has no other button for the player, but for giving up. Menus and
  other questions' buttons don't count as something to choose between, and a form is a click.
Choices: clicks on one of several of the myth's approaches, answers or ways, or on a deed.
Players press highlighted buttons. Among the myth's choices, “chance” takes the best percentage,
  “random” any, and “thoughtful” what sets the facts that the best ending needs, then the best
  percentage. The five medians are of the first policy that is listed."""


class Policy(StrEnum):
    """How a player picks among a myth's choices."""

    RANDOM = "random"
    CHANCE = "chance"
    THOUGHTFUL = "thoughtful"


class Run:
    """Plays one guided quest to its end, by the buttons of its cards."""

    def __init__(self, text: MythText, seed: int, policy: Policy) -> None:
        self.text, self.policy, self.picks = text, policy, Random(f"picks {seed}")
        self.channel, self.clicks = Channel(Random(seed)), list[tuple[int, str, bool]]()
        self.choices, self._weighed, self._stations = 0, set[str](), set[str]()
        with closing(self.channel.db):
            self._set_out(seed)
            while self._click():
                assert len(self.clicks) < _MOST_CLICKS, f"seed {seed} never ends"
            heroes = [each for each in self.channel.act(_GM).all(Character) if each.owner]
        dead = [each for each in heroes if each.status not in (Status.ACTIVE, Status.RETIRED)]
        self.died = any(each.owner == _PLAYER for each in dead)
        self.lost_a_companion = any(each.owner != _PLAYER for each in dead)

    def _set_out(self, seed: int) -> None:
        channel, myth = self.channel, self.text.myth
        heroes = [each for each in starters() if not each.game]
        self.hero = heroes[seed % len(heroes)].title
        channel.perform(_GM, starting.start("Runs"))
        act = channel.act(_GM)
        troubles = tuple(Trouble(name="Woe", kind=each, severity=1) for each in myth.mends[:1])
        act.add(Folk(name="Alder clan", followers=40, peers=760, troubles=troubles))
        act.update(act.settings, players_start_quests=True)
        act.start_card("Set up")
        commit(act, None)
        channel.perform(_PLAYER, ready_made.create(key(self.hero), "Yrsa"))
        self._before = set(channel.shown)
        begin = gathering.set_off_alone(myth.name, 2, "Alder clan", myth.power or 1)
        channel.perform(_PLAYER, begin)

    def _click(self) -> bool:
        """Make the player's next click. Return False once the quest is over."""
        act = self.channel.act(_PLAYER)
        quest = act.all(Quest)[0]
        self._stations.add(quest.scene.title)
        if quest.phase is Phase.ENDED:
            return False
        asked = (asking.as_it_stands(act, p) for p in act.all(Prompt, tags.quest(quest.id)))
        theirs = {
            (each.prompt.id, choice.key)
            for each in asked
            if _PLAYER in each.users and not isinstance(each.prompt.question, Openings)
            for choice in each.choices
            if _PLAYER in each.open_to(choice) and choice.key not in _NO_MOVE
        }
        for message, view in reversed(self.channel.shown.items()):
            moves = [o for o in offers(view) if o.step == _ANSWER and o.args[1:] in theirs]
            if buttons := [each for each in moves if not each.menu] or moves:
                rivals = [each for each in buttons if each.args[1] == buttons[0].args[1]]
                if not self._do_a_deed(quest.scene.title, rivals):
                    offer = self._pick(quest.scene.title, rivals)
                    self._press(message, offer, idle=len(_distinct(rivals)) == 1)
                return True
        raise AssertionError(f"nothing waits for the player at {quest.scene.title}")

    def _do_a_deed(self, station: str, rivals: Sequence[Offer]) -> bool:
        """Decide once on each deed that has a button apart from the question that waits."""
        deeds = self.text.deeds(station)
        for message, view in self.channel.shown.items() if deeds.keys() - self._weighed else ():
            for offer in (each for each in offers(view) if each not in rivals):
                if offer.label in deeds.keys() - self._weighed:
                    self._weighed.add(offer.label)
                    worth = deeds[offer.label] * (self.policy is Policy.THOUGHTFUL)
                    if worth > 0 or (worth == 0 and self.picks.random() < 1 / 2):
                        self.choices += 1
                        self._press(message, offer, idle=False)
                        return True
        return False

    def _pick(self, station: str, rivals: Sequence[Offer]) -> Offer:
        labels = self.text.choices(station)
        worth = {
            offer: labels[max(fitting, key=len)]
            for offer in rivals
            if (fitting := [each for each in labels if fold(each[:30]) in fold(offer.label)])
        }
        lit = [each for each in rivals if each.emphasis is Emphasis.MAIN]
        lit = lit or [each for each in rivals if each.emphasis is Emphasis.DANGER]
        assert lit, f"no button is highlighted at {station}: {[each.label for each in rivals]}"
        if not (worth.keys() & set(lit)):
            return lit[0]
        self.picks.shuffle(lit)
        if self.policy is not Policy.RANDOM:
            thinks = self.policy is Policy.THOUGHTFUL
            lit.sort(key=lambda each: (-worth.get(each, 0) * thinks, -_percent(each.label)))
        self.choices += lit[0] in worth and len(rivals) > 1
        return lit[0]

    def _press(self, message: int, offer: Offer, *, idle: bool) -> None:
        self.clicks.append((message, offer.label, idle))
        if form := self.channel.perform(_PLAYER, revive(offer.step, list(offer.args)), message):
            filled = form.submit.but(args=(*form.submit.args, *_first_picks(form)))
            self._press(message, filled, idle=False)

    def cards(self) -> dict[int, str]:
        return {at: text for at, text in self.channel.texts().items() if at not in self._before}

    def ending(self) -> str:
        """Name the ending that the last cards tell. With none, only the mending station counts."""
        if not self.text.endings:
            return self.text.best if self.text.best in self._stations else "another"
        last = self.clicks[-1][0] if self.clicks else 0
        told = "\n".join(text for at, text in self.cards().items() if at >= last)
        return max((e for e in self.text.endings if e in told), key=told.rfind, default="none")

    def measures(self) -> tuple[float, ...]:
        cards = self.cards().values()
        sizes, own = [len(words(each)) for each in cards], sum(self.text.count_own(cards))
        idle = sum(idle for *_, idle in self.clicks) / max(1, len(self.clicks))
        return sum(sizes) - own, own / sum(sizes), max(sizes), idle, self.choices, len(self.clicks)


def _distinct(buttons: Sequence[Offer]) -> set[object]:
    """Count “Fight on” and the single round that it repeats as one move."""
    return {"again" if each.args[2] == Round.FIGHT_ON else each.args[2] for each in buttons}


def _percent(label: str) -> int:
    return max(map(int, re.findall(r"(\d+)%", label)), default=0)


def _first_picks(form: Form) -> list[str]:
    first, *others = form.boxes
    return [
        next(iter(first.options)) if isinstance(first, PickList) else "Yes",
        *[""] * len(others),
    ]


def run(*arguments: str) -> Iterator[str]:
    parser = argparse.ArgumentParser("python -m benchmarks telling")
    parser.add_argument("myths", nargs="*", help="any part of a shipped myth's name")
    parser.add_argument("--read", type=int, metavar="SEED", help="print one run, at phone width")
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--policy", type=Policy, choices=list(Policy), action="append")
    options = parser.parse_args(arguments)
    policies = options.policy or list(Policy)
    texts = [
        MythText(file)
        for name, file in reader.shipped().items()
        if file.myth.is_all_d100 and any(fold(each) in fold(name) for each in options.myths or [""])
    ]
    if not texts:
        parser.error("no shipped D100 myth has such a name")
    if options.read is None:
        yield from _METHOD.splitlines()
    for text in texts:
        if options.read is None:
            yield from _report(text, policies, options.runs)
        else:
            yield from _read_out(Run(text, options.read, policies[0]))


def _report(text: MythText, policies: Sequence[Policy], runs: int) -> Iterator[str]:
    yield f"{text.myth.name}, at power {text.myth.power or 1}: {runs} runs of each policy"
    for policy in policies:
        played = [Run(text, seed, policy) for seed in range(runs)]
        if policy is policies[0]:
            columns = zip(*(each.measures() for each in played), strict=True)
            own, share, longest, idle, choices, clicks = map(median, columns)
            yield (
                f"  Godtime's words {own:.0f}; the myth's share {share:.0%}; longest card "
                f"{longest:.0f}; idle clicks {idle:.0%} of {clicks:.0f}; choices {choices:g}"
            )
        endings = Counter(each.ending() for each in played)
        yield (
            f"  {policy}: best ending {endings[text.best]}; the hero died in "
            f"{sum(each.died for each in played)}, and a companion in "
            f"{sum(each.lost_a_companion for each in played)} "
            f"({', '.join(f'{title} {times}' for title, times in endings.most_common())})"
        )


def _read_out(played: Run) -> Iterator[str]:
    yield f"{played.text.myth.name}, as {played.hero}"
    cards = played.cards()
    for (message, text), own in zip(
        cards.items(), played.text.count_own(cards.values()), strict=True
    ):
        yield f"--- {len(words(text))} words, {own} of them the myth's"
        for line in text.splitlines():
            yield from textwrap.wrap(line, _PHONE) or [""]
        for _, label, idle in (each for each in played.clicks if each[0] == message):
            yield f">>> {label}{' (idle)' * idle}"
