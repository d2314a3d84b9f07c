"""The journal, put to use: the log, undo and the chronicle."""
