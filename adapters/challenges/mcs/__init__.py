"""Machine Common Sense: runs passive physics scenes, and scores the histories that they leave."""

from ...recordings.mcs_steps import to_frame, to_frames

__all__ = ["to_frame", "to_frames"]
