"""What a night leaves to keep: its poster, its book and its story file."""
