"""What Discord's live client would make of an answer, where simcord is kinder."""

from tests.support import live_cards

_QUICK_BYTES = 200_000
_MESSAGE_BYTES = 25 * 2**20
_form_ids = set()


def check(table, reply):
    for card in reply.cards:
        size = sum(each.size for each in card.posted.attachments)
        assert size <= _MESSAGE_BYTES, "a message's files are too large together"
        in_time = size < _QUICK_BYTES or reply.deferred or card is not reply.cards[0]
        assert in_time, "a large upload counts against the first answer's 3 seconds"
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
    """An entry can't be picked a second time until its message has been edited."""
    redrawn = reply.result._interaction.message_id == message.id
    edits = [each for each in requests if each.method != "POST" and str(message.id) in each.path]
    assert redrawn or edits, "the menu's entry is left dead"
