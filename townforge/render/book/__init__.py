"""Scenario books. Each part is set by itself, kept, and bound with the rest."""
