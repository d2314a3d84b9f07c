"""Charts a dice expression's distribution."""

from bot.pictures.canvas import GOLD, VIOLET, canvas, png

_TICKS = 8


def distribution(bars: dict[int, float], width: int, mean: float) -> bytes:
    """Draw a distribution as bars, each the chance of `width` totals in a row."""
    with canvas(3.4) as figure:
        axes = figure.subplots()
        middles = [start + (width - 1) / 2 for start in bars]
        axes.bar(middles, [100 * chance for chance in bars.values()], 0.85 * width, color=VIOLET)
        axes.axvline(mean, color=GOLD, linestyle="--", label=f"mean {mean:,.2f}")
        axes.set_xlabel("total" if width == 1 else f"total, {width:,} to a bar")
        axes.locator_params("x", integer=True, nbins=_TICKS, min_n_ticks=1)
        axes.yaxis.set_major_formatter("{x:g}%")
        axes.grid(axis="y")
        figure.legend(loc="outside upper right", frameon=False)
        return png(figure)
