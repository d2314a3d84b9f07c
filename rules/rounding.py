"""Division of whole numbers, rounded in the two ways that `//` does not."""


def rounded(dividend: int, divisor: int) -> int:
    """Divide, with halves rounded up, which Python's `round` does not do."""
    return (2 * dividend + divisor) // (2 * divisor)


def divided_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
