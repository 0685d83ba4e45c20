"""The Standings tab, with its players and seasons."""
