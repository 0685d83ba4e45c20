"""A club night: its set-up, who came, the draw, the slips and the door prize."""
