"""Sheets coming in and going out, and the rolls that are saved on them."""
