"""Runs the `godtime` command as `python -m bot`."""

from bot.cli import main

if __name__ == "__main__":
    main()
