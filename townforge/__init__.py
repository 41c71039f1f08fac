"""Towns that slide from pride to murder."""
