"""Ordinary RuneQuest play, kept thin: blows, wounds, healing, spells and experience."""
