"""What every action is built from. It knows no game."""

from rules.campaign.core.act import Act, Caller
from rules.campaign.core.cards import Choice, Panel, Question, Variant
from rules.campaign.core.forms import NOTHING_MORE, Form, PickList, TextBox, command_form
from rules.campaign.core.hooks import Hook, Poll
from rules.campaign.core.requests import (
    Emphasis,
    Offer,
    Request,
    action,
    gm_action,
    gm_query,
    job,
    long_query,
    query,
    slow_query,
)
from rules.campaign.core.views import Download, Notice, Reminder, View, confirm

__all__ = [
    "NOTHING_MORE",
    "Act",
    "Caller",
    "Choice",
    "Download",
    "Emphasis",
    "Form",
    "Hook",
    "Notice",
    "Offer",
    "Panel",
    "PickList",
    "Poll",
    "Question",
    "Reminder",
    "Request",
    "TextBox",
    "Variant",
    "View",
    "action",
    "command_form",
    "confirm",
    "gm_action",
    "gm_query",
    "job",
    "long_query",
    "query",
    "slow_query",
]
