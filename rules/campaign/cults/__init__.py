"""Running cults: their orders, the GM's turn, the ledgers, and where cults meet heroes."""
