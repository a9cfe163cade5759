"""A room's life: commands in, events out."""
