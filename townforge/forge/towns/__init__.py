"""Makes a town: its people, its ground and its troubles."""
