"""Running the server: start-up, its addresses, the data folder and backups."""
