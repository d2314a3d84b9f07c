"""What every action is built from. It knows no game."""

from rules.campaign.core.act import Act, Caller
from rules.campaign.core.episodes import Choice, Question, Subject, Variant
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
from rules.campaign.core.views import Blank, Download, Form, Notice, Reminder, View, confirm

__all__ = [
    "Act",
    "Blank",
    "Caller",
    "Choice",
    "Download",
    "Emphasis",
    "Form",
    "Hook",
    "Notice",
    "Offer",
    "Question",
    "Reminder",
    "Request",
    "Subject",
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
