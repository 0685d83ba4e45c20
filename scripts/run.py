"""Sets Scorekeeper up and runs it. The arguments go to the `scorekeeper` command."""

import sys

from environment import hand_over, prepare

prepare()
hand_over("-m", "scorekeeper", *sys.argv[1:])
