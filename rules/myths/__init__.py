"""Myths: the file format, its reader, and the ones that every campaign starts with."""
