"""Text with $tokens in it."""
