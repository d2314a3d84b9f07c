"""Defines the groups of commands for Will and force."""
