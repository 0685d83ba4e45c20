"""Works out the rows that a club export adds to a club. Nothing is written until a plan is applied."""
