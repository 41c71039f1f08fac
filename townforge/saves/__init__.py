"""Reads and writes saved files."""
