"""What Discord's live client would make of an answer, where simcord is kinder."""

from tests.support import live_cards

_form_ids = set()


def check(table, reply):
    if reply.cards and reply.cards[0].private and table.keeps_cards_true:
        orphans = [each for each in reply.result.followups if not each.ephemeral]
        assert not orphans, "a public follow-up to a private answer looks like a lost reply"
    if form := reply.result.modal:
        mark = (table.database, form["custom_id"])
        assert mark not in _form_ids, "a phone shows the text that a form's id first had"
        _form_ids.add(mark)
    if table.keeps_cards_true:
        assert not (found := live_cards.stale(table)), "\n\n".join(found)


def check_menu_is_free(reply, message, requests):
    """An entry can't be picked a second time until its message has been edited.

    A form has no way to edit a private message whose own token has expired.
    """
    redrawn = reply.result._interaction.message_id == message.id
    edits = [each for each in requests if each.method != "POST" and str(message.id) in each.path]
    assert redrawn or edits or (message.ephemeral and reply.result.modal), (
        "the menu's entry is left dead"
    )
