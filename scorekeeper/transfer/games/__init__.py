"""Game files, taken in as if a phone had sent their games."""
