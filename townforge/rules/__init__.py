"""The games' dice rules, as pure functions."""
