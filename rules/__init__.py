"""The rules of the games and their storage, with no dependence on Discord."""
