"""Using the eight techniques, keeping the figures of myth, and creating Rune magic."""
