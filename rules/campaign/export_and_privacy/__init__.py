"""Campaigns and users as wholes: exported, imported, deleted and forgotten."""
