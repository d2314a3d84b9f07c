"""Writing myths in Discord: drafts, their forms, and myths that are saved from play."""
