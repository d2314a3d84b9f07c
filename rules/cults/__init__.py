"""Cult turns: every cult gives orders, and the GM resolves them together. Money is in pennies."""
