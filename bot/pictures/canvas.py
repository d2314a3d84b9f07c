"""Gives every picture a size for a phone, and a background that suits either theme."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

GROUND = "#2b2d31"
INK = "#f2f3f5"
FAINT = "#9aa0a8"
GRID = "#44474e"
VIOLET = "#a995ff"
GOLD = "#f0c24b"
TEAL = "#4fd1c5"
RED = "#ff7b72"

_WIDTH_INCHES = 6
_DOTS_PER_INCH = 130
_one_at_a_time = threading.Lock()


@contextmanager
def canvas(height: float) -> Iterator["Figure"]:
    """Open a figure 6 inches wide, whose text stays plain. Draw and call `png` inside the block."""
    # Loaded late: it is most of the bot's start-up time and memory.
    import matplotlib
    from matplotlib.figure import Figure

    with _one_at_a_time, warnings.catch_warnings(), matplotlib.rc_context():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rc("text", color=INK, parse_math=False)
        matplotlib.rc("font", size=13)
        matplotlib.rc("axes", facecolor=GROUND, edgecolor=GRID, labelcolor=INK, axisbelow=True)
        matplotlib.rc("axes.spines", top=False, right=False)
        matplotlib.rc("xtick", color=FAINT)
        matplotlib.rc("ytick", color=FAINT)
        matplotlib.rc("grid", color=GRID)
        yield Figure(
            (_WIDTH_INCHES, height), _DOTS_PER_INCH, facecolor=GROUND, layout="constrained"
        )


def png(figure: "Figure") -> bytes:
    file = BytesIO()
    figure.savefig(file, format="png")
    return file.getvalue()
