"""Reading the offers of formats 1 and 2, which marked the GM's in a label or a menu."""

import re
from typing import Any

# Only these very words: any other label that starts so has the name of a hero or a trouble.
_MARKED = re.compile(
    r"GM: (a scene of your own|add foes|award presence|end the quest|go on|hold the ceremony"
    r"|it will mend the trouble|let .+ pass|part them|play those turns|rescue|run the skirmish…"
    r"|say whose trouble it is|scene (won|lost)|start a (skirmish|sponsored quest here)"
    r"|the cult turn|the way on|turn on .+)"
)


def upgraded(stored: Any) -> Any:
    """Move an old offer's mark into its `for_gm` field."""
    if isinstance(stored, dict) and "for_gm" not in stored:
        place = "menu" if stored.get("menu") else "label"
        if marked := _MARKED.fullmatch(str(stored.get(place))):
            return stored | {place: marked[1], "for_gm": True}
    return stored
