"""A click on the way through a command's form is worked out, counted and charged once."""

import time
from types import SimpleNamespace

from bot.forms import asking
from bot.rates import Rates
from rules.errors import Refusal


async def card_with_a_form(heroes):
    """A refusal's button that opens a command as a form."""
    return await heroes.cat("roll", what="Air", refused="/character create")


async def test_each_click_works_out_the_next_question_once(heroes, monkeypatch):
    card, calls, next_question = await card_with_a_form(heroes), [], asking._Asking.next

    def counted(self, **options):
        calls.append(self.filling.command)
        return next_question(self, **options)

    monkeypatch.setattr(asking._Asking, "next", counted)
    form = await heroes.cat.click(card, card.buttons[0])
    assert calls == ["character create"]
    assert "Cerys" in await heroes.cat.fill(form, "Cerys")
    assert calls == ["character create"] * 2


async def test_a_submitted_form_counts_as_one_action(heroes, monkeypatch):
    card = await card_with_a_form(heroes)
    form = await heroes.cat.click(card, card.buttons[0])
    monkeypatch.setattr("bot.rates.time", SimpleNamespace(monotonic=lambda: 0))
    heroes.env.bot.rates = Rates(1)
    assert "Cerys" in await heroes.cat.fill(form, "Cerys")
    await heroes.cat("roll", what="50", refused="more than 1 actions")


async def test_a_forms_refusal_is_charged_as_heavy_work(heroes, monkeypatch):
    def refuse(*_, **__):
        raise Refusal("Not now.")

    card, ticks = await card_with_a_form(heroes), iter(range(1_000))
    heroes.env.bot.rates = Rates(1_000)
    slow_clock = SimpleNamespace(**vars(time) | {"thread_time": lambda: next(ticks)})
    monkeypatch.setattr("rules.campaign.core.campaigns.time", slow_clock)
    monkeypatch.setattr(asking._Asking, "next", refuse)
    await heroes.cat.click(card, card.buttons[0], refused="Not now")
    await heroes.cat.click(card, card.buttons[0], refused="heavy work")
