"""Loads and checks a setting's tables."""
