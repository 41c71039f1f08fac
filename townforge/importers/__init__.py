"""Reads the tables that GMs already own."""
