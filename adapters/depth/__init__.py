"""From images as cameras give them to frames: any unit, range, lens distortion, two viewpoints."""

from .lens import Lens
from .rig import Rig

__all__ = ["Lens", "Rig"]
