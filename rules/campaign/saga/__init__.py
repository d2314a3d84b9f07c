"""The saga as it is played: its seasons, votes, deeds and doom, and dilemmas outside one."""
