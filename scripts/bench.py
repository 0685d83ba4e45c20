"""Sets the benchmark up and runs it. See docs/performance.md, or add --help."""

import os
import sys

from environment import ROOT, hand_over, prepare

prepare("test")
if any(argument.startswith("--postgres") for argument in sys.argv[1:]):
    prepare("postgres")
os.chdir(ROOT / "scripts")
hand_over("-m", "benchmark", *sys.argv[1:])
