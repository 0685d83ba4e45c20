"""Sets the tests up and runs them. The arguments go to pytest."""

import os
import sys

from environment import ROOT, hand_over, prepare

prepare("test")
os.chdir(ROOT)
hand_over("-m", "pytest", *sys.argv[1:])
