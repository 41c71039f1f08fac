"""What gets saved: people, towns and their graph."""
