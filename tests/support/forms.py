"""Filling in a modal as a person does: by its labels."""

TEXT, FILE, TICKS = 4, 19, 22


def boxes(modal):
    """Each box by its label, in lower case and with `_` for a space."""
    return {
        each["label"].lower().replace(" ", "_"): each["component"] for each in modal["components"]
    }


def labels(box):
    return [each["label"] for each in box["options"]]


def entered(modal, texts, by_label):
    """`texts` go in order into the text boxes and the lists that need an answer."""
    shown = boxes(modal)
    in_order = [b for b in shown.values() if b["type"] == TEXT or b.get("required", True)]
    assert len(texts) <= len(in_order), f"the form has only {list(shown)}"
    given = {box["custom_id"]: text for box, text in zip(in_order, texts, strict=False)}
    for label, value in by_label.items():
        fitting = [label] if label in shown else [each for each in shown if each.startswith(label)]
        assert len(fitting) == 1, f"{label!r} is not one box of {list(shown)}"
        given[shown[fitting[0]]["custom_id"]] = value
    values = {}
    for box in shown.values():
        if box["custom_id"] in given:
            values[box["custom_id"]] = _value(box, given[box["custom_id"]])
        elif usual := box.get("value") or [
            o["value"] for o in box.get("options", ()) if o.get("default")
        ]:
            values[box["custom_id"]] = usual
    return values


def _value(box, given):
    if "options" not in box:
        return str(given) if box["type"] == TEXT else [given]
    picks = []
    for wanted in given if isinstance(given, list) else [str(given)]:
        options = {each["label"]: each["value"] for each in box["options"]}
        fitting = [wanted] if wanted in options else [e for e in options if e.startswith(wanted)]
        assert len(fitting) == 1, f"{wanted!r} is not one of {list(options)}"
        picks.append(options[fitting[0]])
    return picks


def anything(modal, person, text_for, pick=lambda options: options[0]):
    """An answer for each box that takes text, or needs one."""
    table, answers = person.table, {}
    for label, box in boxes(modal).items():
        if box["type"] == TEXT:
            answers[label] = text_for(box)
        elif not box.get("required", True):
            continue
        elif "options" in box:
            answers[label] = pick(labels(box))
        else:
            answers[label] = {FILE: ("a.txt", b"?"), 5: person.member, 8: table.channel}[
                box["type"]
            ]
    return answers
