from bot.manual.reference import reference
from tests.support.process import ROOT


def test_the_command_reference_is_up_to_date():
    current = (ROOT / "docs/commands.md").read_text("utf-8") == reference()
    assert current, "the commands have changed: run `python -m bot.manual.reference`"
