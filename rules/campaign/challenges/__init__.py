"""What stands in a party's way: opponents, mythic combats and mythic contests."""
