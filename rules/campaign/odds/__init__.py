"""The exact odds of a roll, worked out before it is made."""
