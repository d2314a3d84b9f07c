"""The cards of Will and force."""
