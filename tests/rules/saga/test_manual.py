import re
from pathlib import Path

from rules.saga import checking
from rules.saga.dilemma import Answer, Dilemma, NewTrouble, Result, SequelToCome, Start

PAGE = (Path(__file__).parents[3] / "docs/dilemmas.md").read_text("utf-8")


def test_the_manual_names_every_key():
    parts = (Dilemma, Answer, Result, NewTrouble, SequelToCome, Start)
    assert [
        k for part in parts for k in part.model_fields if not re.search(f"`{k}[`:]", PAGE)
    ] == []


def test_the_manuals_example_is_sound():
    example = re.search("```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
    (eel,) = checking.read_text(example, checking.KnownNames([], []))
    assert (eel.id, eel.cautious, eel.answers[2].modifier) == ("the-eel", 0, -10)
