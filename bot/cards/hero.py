"""Lays out a hero's points, worship and echoes."""

from bot.cards import Field, Layout, Line, bold, render
from rules.campaign.quest.hero_point_actions import HeroView
from rules.heroquest import worship
from rules.heroquest.worship import Period


@render.register
def _hero(view: HeroView) -> Layout:
    hero, reach = view.character.hero, view.reach
    others = {
        "Temporary": reach.temporary,
        "In the party's pool": reach.shared,
        "Spent on the next roll": view.pledged,
        "Worshippers": hero.worshippers,
    }
    power = view.character.sheet.value("POW")
    rolled = f", rolled as {power + view.held} with the points held" if view.held else ""
    lines: list[Line] = [
        bold(f"Hero Points: {hero.points} of {hero.maximum}"),
        f"POW {power}{rolled}",
        *(f"{label}: {amount:,}" for label, amount in others.items() if amount),
    ]
    if view.more_in_cults:
        know = view.if_gm("and the GM know", "knows")
        lines.append(f"A cult honours them too. Only its player {know} how many that adds")
    elif rate := worship.rate(hero.worshippers):
        day = f", on {worship.holy_day(hero.holy_day)}" if rate.period is Period.YEAR else ""
        lines.append(f"Worship brings back {rate}{day}")
    else:
        lines.append(worship.how_points_return(no_gm=view.no_gm))
    echoes = [
        f"{echo.myth}: {echo.power} POW, met {echo.chance}% of the time" for echo in view.echoes
    ]
    taught = [f"{each.gift}, at {temple}" for each, temple in view.teachings]
    footer = "/hero sacrifice gains one after a scene; /hero spend adds 20 to a roll"
    fields = [Field("Echoes", echoes), Field("Rune magic created", taught)]
    return Layout(view.character.name, lines, fields, footer)
