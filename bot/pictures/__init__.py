"""Paints PNGs from plain data. These functions run in a worker, and load no Discord."""
