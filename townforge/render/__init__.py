"""Turns saved things into handouts. It rolls nothing and opens no table."""
