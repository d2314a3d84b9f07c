"""The eight techniques of the God Time, the figures of myth, and creating Rune magic."""
