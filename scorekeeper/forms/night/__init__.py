"""What is typed at a club night."""
