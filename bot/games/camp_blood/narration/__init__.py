"""A night's events as a story: in the thread, as passages, and for the voice."""
