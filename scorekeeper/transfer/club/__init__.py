"""The whole club as one JSON file: its schema, its checks, and the plan and write that add it to a club."""
