from rules.briefs import in_brief, leaves_out
from rules.events import Brief, Event, Tone, Topic


def told(*briefs):
    events = [Event(text="In full.", brief=each) for each in briefs]
    return [each.text for each in in_brief(events, with_sums=False)]


def does(who, text, plural=""):
    return Brief(who=who, text=text, plural=plural, group="all")


def test_a_group_is_one_line_where_its_first_member_stands():
    assert told(
        does("Ann", "wins", "win"),
        Brief(text="It rains."),
        does("Bo", "loses", "lose"),
        Brief(text=""),
        does("Cy", "wins", "win"),
    ) == ["Ann and Cy win. Bo loses.", "It rains."]


def test_the_same_words_for_several_are_told_once():
    briefs = (Brief(opening="For", who=each, text="Rain.", group="x") for each in ("Ann", "Bo"))
    assert told(*briefs) == ["For Ann and Bo: Rain."]


def test_an_event_with_no_brief_loses_only_its_working():
    rolled = Event(text="Air: 64", detail="Air 80%", topic=Topic.ROLL)
    said = Event(text="Hail!", detail="Yrsa", topic=Topic.SAID)
    assert [each.detail for each in in_brief([rolled, said], with_sums=False)] == ["", "Yrsa"]
    assert [leaves_out(each, with_sums=False) for each in (rolled, said)] == [True, False]
    assert in_brief([rolled], with_sums=True) == [rolled]


def test_what_is_left_out_still_colours_the_card():
    events = [
        Event(text="Up", tone=Tone.GOOD),
        Event(text="x", tone=Tone.BAD, brief=Brief(text="")),
    ]
    assert [(each.text, each.tone) for each in in_brief(events, with_sums=False)] == [
        ("Up", Tone.BAD)
    ]
