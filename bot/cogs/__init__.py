"""One thin module for each group of commands. A docstring is what Discord shows of a command."""
