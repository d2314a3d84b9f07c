from itertools import product

import pytest

from rules.errors import Refusal
from rules.will import force
from rules.will.force import Marring, Power, PowerKind, Powers, PowerUse
from rules.will.oppositions import Rune
from rules.will.options import ForceRate
from rules.will.runes import Runes

AIR_2 = Runes().changed(Rune.AIR, potential=16, factor=2)


def power(gross, kind="fixed", name="Thunder", **fields):
    return Power(name=name, rune=Rune.AIR, kind=kind, gross=gross, **fields)


def buy(powers, bought, *, points=False):
    return force.buy(powers, bought, AIR_2, ForceRate.NINE, points=points)


@pytest.mark.parametrize(
    ("kind", "gross", "marring", "rate", "expected"),
    [
        ("fixed", 9, 0, ForceRate.NINE, (1, 1, 3, 3)),
        ("fixed", 81, 0, ForceRate.NINE, (9, 1, 27, 27)),
        ("fixed", 82, 0, ForceRate.NINE, (10, 2, 27, 28)),
        ("pooled", 36, 0, ForceRate.NINE, (4, 2, 12, 12)),
        ("free", 36, 0, ForceRate.NINE, (4, 4, 12, 12)),
        ("fixed", 27, 9, ForceRate.NINE, (2, 1, 9, 9)),
        ("fixed", 900, 0, ForceRate.TEN, (90, 10, 300, 300)),
        ("fixed", 9, 0, ForceRate.LOW_POWER, (3, 1, 3, 3)),
        ("pooled", 9, 0, ForceRate.LOW_POWER, (3, 2, 3, 3)),
        ("free", 9, 0, ForceRate.LOW_POWER, (3, 3, 3, 3)),
    ],
)
def test_will_factors_dice_and_mp(kind, gross, marring, rate, expected):
    price = force.price(PowerKind(kind), gross, marring, rate)
    assert (price.will, price.factors, PowerUse(gross).dice, PowerUse(gross).mp) == expected


def test_marring_is_worth_half_at_most():
    assert force.price(PowerKind.FIXED, 27, 13, ForceRate.NINE).net == 14
    with pytest.raises(Refusal, match="13 of 27"):
        force.price(PowerKind.FIXED, 27, 14, ForceRate.NINE)


def test_the_sample_marring():
    totals = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    assert sum(total <= force.BERSERK_ON for total in totals) == 206
    assert sum(total <= force.RECOVERS_ON for total in totals) == 56


def test_imperfect_play_cuts_the_force_but_not_the_price():
    purchase = buy(Powers(), power(27, share=80))
    assert (purchase.power.force, purchase.will) == (21, 3)


def test_powers_never_share_a_factor():
    powers = buy(buy(Powers(), power(9)).powers, power(9, name="Gust")).powers
    with pytest.raises(Refusal, match="has 0 unbound"):
        buy(powers, power(9, name="Rain"))
    assert buy(powers.without("gust"), power(9, name="Rain")).will == 1


def test_player_points_pay_for_net_force():
    marred = power(27, marrings=(Marring(flaw="Fury", value=9),))
    assert buy(Powers(player_points=20), marred, points=True).powers.player_points == 2
    with pytest.raises(Refusal, match="18 player points"):
        buy(Powers(player_points=17), marred, points=True)


def test_reshaping_costs_the_difference_and_refunds_nothing():
    first = buy(Powers(), power(27, marrings=(Marring(flaw="Fury", value=9),)))
    clean = buy(first.powers, first.power.but(marrings=()))
    assert (first.will, clean.will, clean.power.will_paid) == (2, 1, 3)
    assert buy(clean.powers, clean.power.but(gross=9)).will == 0


def test_a_pools_uses_total_its_force_at_most():
    pool = power(36, "pooled", effects=("Gust", "Rain"))
    assert pool.checked([PowerUse(30, "gu"), PowerUse(6, "RAIN")]) == [
        PowerUse(30, "Gust"),
        PowerUse(6, "Rain"),
    ]
    with pytest.raises(Refusal, match="would take 37"):
        pool.checked([PowerUse(30, "Gust"), PowerUse(7, "Rain")])
    with pytest.raises(Refusal, match="No effect"):
        pool.checked([PowerUse(3, "Fire")])
    with pytest.raises(Refusal, match="fixed"):
        power(36).checked([PowerUse(3), PowerUse(3)])
    assert power(36, "free").checked([PowerUse(3, "Fly")]) == [PowerUse(3, "Fly")]
