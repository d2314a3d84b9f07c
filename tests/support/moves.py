"""What a GM and players might try in a heroquest, as Hypothesis strategies for requests."""

from hypothesis import strategies as st

from rules.campaign.challenges import combat_actions, contests, opponents
from rules.campaign.cults import seasons
from rules.campaign.gifts import activation, gm_terms, wagers
from rules.campaign.magic import spells
from rules.campaign.magic.casting import Aim
from rules.campaign.magic.paying import Fuel
from rules.campaign.myths import roles
from rules.campaign.quest import crossing, harm, hero_point_actions, party, scenes, this_world
from rules.campaign.rolls import everyday, helping
from rules.campaign.techniques import (
    changes,
    collisions,
    forcing,
    identifying,
    merging,
    ranging,
    refuting,
    story,
)
from rules.heroquest.contests import Length
from rules.heroquest.endings import Ending
from rules.heroquest.opponents import Strength
from rules.heroquest.spells import Effect
from rules.myths import reader
from rules.sheets.sheet import Vital

HEROES = {"Orla": 2, "Bran": 3, "Cerys": 4}

one = st.sampled_from
hero, rune, vital = one(list(HEROES)), one(["Air", "Movement", "Earth", "POW"]), one(Vital)
myth = one([*(f.myth.name for f in reader.shipped().values() if f.myth.game == "d100"), "New"])
figure, foe = one(["Orlanth", "Vinga"]), st.just("Troll")
target, aim = hero | foe, st.builds(Aim, effect=one(Effect), ability=st.just("Air"))


def command(step, *args, **options):
    """Each argument is a strategy, or just itself."""

    def drawn(value):
        return value if isinstance(value, st.SearchStrategy) else st.just(value)

    named = st.fixed_dictionaries({key: drawn(each) for key, each in options.items()})
    return st.builds(
        lambda given, named: step(*given, **named), st.tuples(*map(drawn, args)), named
    )


CHALLENGES = st.one_of(
    command(combat_actions.start, foe, vital, one(Strength)),
    command(contests.start, "Climb", one(Length), opposition=st.none() | one(Strength)),
    command(gm_terms.set_terms, "Boon", "Orlanth", one(gm_terms.GiftChallenge), stolen=True),
)
IN_A_CHALLENGE = st.one_of(
    command(wagers.wager, one(["Air 40", "POW 2"])),
    command(combat_actions.roll_as_lead, rune),
    command(contests.attempt, rune),
)
GM_COMMANDS = st.one_of(
    command(gm_terms.set_terms, "Boon", "Orlanth", one(gm_terms.GiftChallenge)),
    command(opponents.reveal, foe),
    command(harm.damage, hero, one(["1D6", "30"]), vital),
    command(harm.rescue, hero),
    command(everyday.call, rune),
    command(combat_actions.end, one(Ending)),
    command(contests.end, one(Ending)),
    command(scenes.declare, st.booleans()),
    command(crossing.hold),
    command(this_world.cross_over),
    command(seasons.pass_days, 7),
)
PLAYER_COMMANDS = st.one_of(
    command(everyday.roll_anything, rune, against=st.none() | hero),
    command(identifying.identify, figure),
    command(identifying.by_ceremony, figure),
    command(hero_point_actions.spend, st.integers(1, 3)),
    command(hero_point_actions.sacrifice),
    command(helping.assist, hero, rune),
    command(helping.augment, rune),
    command(spells.cast_spell, "Charm", st.integers(1, 3), aim, one(Fuel)),
    command(activation.activate, "Flight", aim),
    command(roles.take, one(["The L", "The R", "The G"])),
    command(ranging.range_into, myth),
    command(story.clarify, "It was raining"),
    command(changes.change, target, "damp", mutation=st.booleans()),
    command(refuting.refute, target),
    command(forcing.force, figure, target),
    command(merging.quarrel),
    command(collisions.collide),
    command(party.leave),
)
