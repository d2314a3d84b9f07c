"""Playing Hero Wars in a campaign: ratings, simple and extended contests, augments and odds."""
