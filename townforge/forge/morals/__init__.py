"""Congregations, dilemmas and virtue tests."""
