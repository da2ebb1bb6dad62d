"""Working off the outbox: its worker, and what makes an item wait."""
