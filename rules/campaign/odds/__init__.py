"""Working out the exact odds of a roll before it is made."""
