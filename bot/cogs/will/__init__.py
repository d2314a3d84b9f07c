"""The groups of commands for Will and force."""
