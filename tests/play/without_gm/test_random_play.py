"""Random play with no GM: nothing waits for one or points to one, and an absence stops nobody."""

from random import Random

import pytest

from bot.cards import custom_ids
from rules.campaign.core import Offer, prompts
from rules.myths import reader
from tests.support import channels, forms, tree
from tests.support.post import HOUR, availability
from tests.support.wandering import Wanderer
from tests.support.without_gm import from_play, pointers_on, waiting_for_a_gm, waits

MYTHS = [name for name, file in reader.shipped().items() if file.myth.is_all_d100]
STRONG = {"Air": 90, "Earth": 80, "Movement": 70, "Worship": 70, "Broadsword": 80, "POW": 16}
WEAK = {"Air": 15, "Earth": 10, "Honor": 30, "Worship": 90, "Broadsword": 15, "POW": 4, "CHA": 4}
_NOT_PLAY = ("Help", "My data", "The chronicle", "About this", "Start a camp", "Import a camp")
_DRAWN = ("See the odds", "Forecast", "History", "The map", "Map", "Chronicle")
_MOST_MOVES = 250
_MOST_WAITS = 12


class Group:
    """Ann and Bob at play, and a look at every message that they are sent."""

    def __init__(self, table, seed):
        self.table, self.rng, self.before = table, Random(seed), 0
        self.wanderer = Wanderer(table, None, seed)
        self.present = [table.ann, table.bob]

    async def sit_down(self, sheet, pace):
        table = self.table
        for player, name in zip(self.present, ("Orla", "Bran"), strict=True):
            await table.character(player, name, sheet | {"CON": 10, "SIZ": 10}, hero_points=1)
        await table.gm("campaign settings", pace=pace, no_gm=True)
        self.before = max(card.posted.id for card in self.cards(table.gm))
        await from_play(table.ann, "Time, communities", "Make a clan", name="Oak clan")
        await table.bob("cult found", name="Elm", god="Orlanth", holy_place="Hill")

    async def set_out(self, power):
        await self.table.ann("quest start", myth=self.rng.choice(MYTHS), power=power)
        for player in self.present:
            await player("quest join")

    def cards(self, person):
        return [card for card in tree.cards(person)[-12:] if card.message]

    def check(self):
        assert waiting_for_a_gm(self.table) == []
        for person in self.present:
            for card in (each for each in self.cards(person) if each.posted.id > self.before):
                assert pointers_on(card) == [], card

    async def use(self, person, card, label):
        """Click, and fill in any form with what it offers."""
        if (
            label.startswith((*_NOT_PLAY, *_DRAWN))
            or (card.buttons + card.options).count(label) > 1
        ):
            return None
        reply = await person.click(card.frozen(), label, refused=...)
        if modal := reply.result.modal:
            given = forms.anything(modal, person, _typed, self.rng.choice)
            reply = await person.fill(reply, refused=..., **given)
        return reply

    async def click_anything(self, person):
        if live := [card for card in self.cards(person) if card.buttons or card.options]:
            card = self.rng.choice(live)
            await self.use(person, card, self.rng.choice(card.buttons + card.options))

    async def browse(self, person):
        home = await person("play")
        page = await person.click(home, self.rng.choice(home.options))
        await self.use(person, page, self.rng.choice(page.buttons + page.options))

    async def type_a_command(self, person):
        _, name, options = await self.wanderer.pick_command(person)
        if name != "help":
            await person(name, refused=..., **options)

    async def undo(self, person):
        await person("undo", refused=...)

    async def move_the_date(self, person):
        """Let days pass or end the season, as far as that is on offer."""
        home = await person("play")
        if self.rng.random() < 0.5 and "End the season…" in home.buttons:
            card = await person.click(home, "End the season…")
        else:
            card = await person.do(home, "Time, communities", "Let some days pass")
        if card.buttons:
            await person.click(card, self.rng.choice(card.buttons))

    async def answer(self, person):
        """Take a highlighted choice that the quest waits for. Return False if there is none."""
        theirs = [each for each in waits(self.table) if person.id in each.users]
        for asked in (each for each in reversed(theirs) if each.prompt.quest):
            open_ones = [c for c in asked.choices if c.awaited and person.id in asked.open_to(c)]
            plain = [each for each in open_ones if not (each.boxes or each.opens)]
            if usual := [each for each in plain if each.emphasis == "main"] or plain:
                await self.take(person, asked.prompt, self.rng.choice(usual))
                return True
        return False

    async def take(self, person, prompt, choice):
        """Use a choice's own control, which two heroes' questions may label alike."""
        ((campaign,),) = self.table.sql("SELECT id FROM campaigns")
        offer = Offer.of("", prompts.answer(prompt.card, prompt.id, choice.key))
        wanted = custom_ids.encode(offer, campaign)
        for card in (each.frozen() for each in reversed(tree.cards(person)) if each.message):
            for control in card.controls:
                entries = [o for o in control.get("options", ()) if o["value"] == wanted]
                if entries or control.get("custom_id") == wanted:
                    label = (entries[0] if entries else control)["label"]
                    card.controls = [control | {"options": entries}]
                    card.buttons, card.options = ([], [label]) if entries else ([label], [])
                    await person.click(card, label)
                    return
        pytest.fail(f"no card has the choice {choice.label}")


def _typed(box):
    return box.get("value") or ("1" if box.get("required", True) else "")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_nothing_waits_for_a_gm_or_points_to_one(table, seed):
    group = Group(table, seed)
    await group.sit_down(WEAK if seed % 2 else STRONG, "by post" if seed % 4 > 1 else "live")
    moves = [group.answer, group.click_anything, group.browse, group.type_a_command, group.undo]
    for step in range(150):
        if step == 50 and not table.records("quester"):
            await group.table.ann(
                "quest start", myth=MYTHS[seed % len(MYTHS)], power=2, refused=...
            )
            for player in group.present:
                await player("quest join", refused=...)
        move = group.rng.choices(moves, [8 * (step > 50), 3, 3, 3, 1])[0]
        await move(group.rng.choice(group.present))
        group.check()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
async def test_a_quest_reaches_its_end_with_a_player_absent(table, seed):
    """Bob says that he is away, or just falls silent."""
    group, ann = Group(table, seed), table.ann
    await group.sit_down(WEAK if seed % 3 else STRONG, "by post" if seed % 4 > 1 else "live")
    await group.set_out(power=1 + seed % 3)
    for _ in range(group.rng.randrange(2, 12)):
        await group.answer(group.rng.choice(group.present))
    if seed % 2:
        await availability(table.bob, "I'll be away", back_on="300 days")
    idle = 0
    for _ in range(_MOST_MOVES):
        group.check()
        if table.record("quest")["phase"] == "ended":
            return
        idle = 0 if await group.answer(ann) else idle + 1
        if idle > _MOST_WAITS:
            break
        if idle:
            await wait_for_bob(table, by_post=seed % 4 > 1)
    # Where only the absent player's hero is left in the myth, it is theirs to come back to.
    able = {each["id"] for each in table.records("quester") if each["standing"] == "active"}
    assert table.record("character", "Orla")["id"] not in able, [e.text for e in waits(table)]
    await from_play(ann, "The quest", "Call it off", "Call it off")
    assert table.record("quest")["phase"] == "ended"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_a_private_channel_keeps_nothing_of_the_tables_from_a_player(table, seed):
    """Ann does everything from a channel that Bob can't open."""
    group = Group(table, seed)
    await group.sit_down(STRONG, "by post" if seed % 2 else "live")
    ann = table.ann.at(channels.private_channel(table, table.ann))
    group.present = [ann, table.bob]
    for _ in range(40):
        move = group.rng.choice([group.click_anything, group.move_the_date, group.undo])
        await move(group.rng.choice(group.present))
        group.check()
        for asked in (each for each in waits(table) if table.bob.id in each.users):
            assert asked.prompt.channel == table.channel.id, asked.text
        assert "It is now" not in await channels.posted(ann)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_the_table_goes_on_wherever_a_lone_quester_falls_silent(table, seed):
    group, ann = Group(table, seed), table.ann
    await group.sit_down(WEAK if seed % 2 else STRONG, "by post" if seed > 1 else "live")
    await table.bob("quest start", myth=group.rng.choice(MYTHS), power=1)
    await table.bob("quest join")
    for _ in range(group.rng.randrange(1, 6)):
        await group.answer(table.bob)
    await table.env.advance_time(49 * HOUR)
    await ann.do(await ann("play"), "Go on without Bran")
    await from_play(ann, "Time, communities", "Let some days pass", "Let 1 day pass")
    if table.record("quest")["phase"] != "ended":
        await from_play(ann, "The quest", "Call it off", "Call it off")
    assert table.record("quest")["phase"] == "ended"
    group.check()


async def wait_for_bob(table, *, by_post):
    if any(each["away_until"] for each in table.records("member")):
        await table.env.advance_time(61)
        return
    await table.env.advance_time(49 * HOUR if by_post else 20 * 60)
    home = await table.ann("play")
    if "Go on without Bran" in home.buttons:
        await table.ann.click(home, "Go on without Bran")
