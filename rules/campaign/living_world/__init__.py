"""The living world: troubles, the quests that mend them, events, and a community's card."""
