"""Playing Will and force in a campaign."""
