"""Editing a sheet as text, a section at a time."""
