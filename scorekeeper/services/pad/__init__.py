"""What a phone did with no connection, when it reaches the club."""
