"""Whole campaigns."""
