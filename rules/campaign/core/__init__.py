"""What every action is built from. It knows no game."""

from rules.campaign.core.act import Act, Caller
from rules.campaign.core.cards import Choice, Panel, Question, Variant
from rules.campaign.core.hooks import Hook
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
from rules.campaign.core.views import Download, Form, Notice, Reminder, TextBox, View, confirm

__all__ = [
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
    "Question",
    "Reminder",
    "Request",
    "TextBox",
    "Variant",
    "View",
    "action",
    "confirm",
    "gm_action",
    "gm_query",
    "job",
    "long_query",
    "query",
    "slow_query",
]
