"""Stat blocks and player characters."""
