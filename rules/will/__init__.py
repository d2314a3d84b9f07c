"""Will and force: Steve Marsh's rules for runes, traits, tasks, Will, powers and wizardry."""
