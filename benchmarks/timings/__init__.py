"""Every feature through every interface, timed on a small and a large input beside a baseline."""

import sys
from pathlib import Path

# The tests' writers of other people's formats make the inputs.
sys.path.append(str(Path(__file__).resolve().parents[2] / "tests"))
