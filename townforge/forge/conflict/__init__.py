"""Keeps the dice of a live conflict."""
