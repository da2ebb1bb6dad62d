"""A player's panel, and its parts."""
