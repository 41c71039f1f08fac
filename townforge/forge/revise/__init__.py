"""Changes one part of a saved town, and keeps the rest."""
