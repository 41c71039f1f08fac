"""Spiritual encounters."""
