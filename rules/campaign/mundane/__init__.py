"""Play in the mundane world: attacks and skirmishes, wounds and healing, and experience."""
