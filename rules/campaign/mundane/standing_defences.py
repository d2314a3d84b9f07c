"""Sets how a hero, or every foe, meets an attack without being asked."""

from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Notice, Offer, View, action, gm_action, query
from rules.campaign.mundane import absences
from rules.errors import Refusal
from rules.events import Brief
from rules.mundane.stances import DefenceHabit, FoesDefence, StandingDefence
from rules.sheets.character import Character

_TITLE = "Standing defence"


@query("mundane.standing_defence")
def show(act: Act, who: Who = None) -> View:
    """Offer the stances for a hero and, to the GM, the choice of the foes' defences."""
    hero = lookup.own_if_clear(act) if act.is_gm and not who else lookup.playable(act, who)
    lines, offers = [], []
    if hero and hero.owner:
        standing = act.find(StandingDefence, hero.id)
        usual = "has none: they are asked at each hit, but in a skirmish by post use their best"
        lines.append(f"{hero.name} {standing.stance.promise if standing else usual}.")
        offers += [Offer.of(each.label, choose(each, hero.id)) for each in DefenceHabit]
    if act.is_gm:
        by_gm = act.single(FoesDefence).by_gm
        lines.append(_who_defends_the_foes(act))
        offers.append(Offer.of(switch_label(act), choose_for_foes(not by_gm), for_gm=True))
        offers += [
            Offer.of(name, show(each), menu="set a hero's…", for_gm=True)
            for name, each in lookup.in_play(act, act.names(Character)).items()
        ]
    return Notice(_TITLE, lines, private=True, offers=offers, again=show(who))


@action("mundane.set_defence")
def choose(act: Act, stance: DefenceHabit, who: int) -> None:
    if (hero := lookup.playable(act, who)).owner is None:
        raise Refusal(f"{hero.name} has no player, and defends as all foes do.")
    act.start_card(_TITLE)
    take_up(act, hero, stance)


def take_up(act: Act, hero: Character, stance: DefenceHabit) -> None:
    """Store a hero's standing defence, and tell of it."""
    act.save(StandingDefence(id=hero.id, stance=stance))
    absences.note_an_answer(act, hero)
    line = Brief(who=hero.name, text=stance.promise, group="stances")
    act.say(f"{hero.name} {stance.promise}.", brief=line if act.card.panel else None)


def switch_label(act: Act) -> str:
    """Label the GM's switch of the foes' defences with what a click would do."""
    by_gm = act.single(FoesDefence).by_gm
    return "Let foes defend by themselves" if by_gm else "Ask me for the foes' defences"


@gm_action("mundane.foes_defence")
def choose_for_foes(act: Act, by_gm: bool) -> None:
    act.start_card(_TITLE, secret=True)
    set_for_foes(act, by_gm=by_gm)


def set_for_foes(act: Act, *, by_gm: bool) -> None:
    act.save(FoesDefence(by_gm=by_gm))
    act.say(_who_defends_the_foes(act))


def _who_defends_the_foes(act: Act) -> str:
    by_gm = act.if_gm("The GM chooses each defence of the foes.") * act.single(FoesDefence).by_gm
    return by_gm or "Foes defend by themselves."
