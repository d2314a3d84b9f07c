"""Play with no GM at hand: the bot leads a myth, gives consent, and plays companions."""
