"""SVG maps."""
