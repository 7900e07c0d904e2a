"""The node's parameters."""

from __future__ import annotations

from typing import Literal

from pydantic import Field

from plausibility.config import Settings

from .moments import Topics


class NodeSettings(Settings):
    depth_topic: str = Field("camera/aligned_depth_to_color/image_raw", min_length=1)
    """Depth. A name that ends in /compressed or /compressedDepth takes that transport."""
    info_topic: str = Field("camera/aligned_depth_to_color/camera_info", min_length=1)
    """The depth image's camera info."""
    mask_topic: str = ""
    """A label image. Empty: the built-in segmentation."""
    names_topic: str = ""
    """The labels' class names, as JSON in a String."""
    rgb_topic: str = "camera/color/image_raw"
    """Colour. Empty: geometry alone."""
    rgb_info_topic: str = "camera/color/camera_info"
    """The colour image's camera info; used only if depth is not aligned to it."""
    pose_topic: str = ""
    """A PoseStamped of the optical frame, in place of tf."""
    world_frame: str = ""
    """The fixed tf frame, with z up. Empty: found in the tree. 'none': a fixed camera."""
    depth_scale: float = Field(0.0, ge=0)
    """Metres a unit. 0: millimetres for integers, and metres for floats."""
    config: str = ""
    """A TOML file of settings for the rules."""
    reliability: Literal["auto", "reliable", "best_effort"] = "auto"
    """Of the subscriptions. 'auto': as each publisher has it."""
    patience: float = Field(0.5, gt=0, le=5)
    """Seconds for which depth waits for its mask, colour and pose."""
    backlog: int = Field(8, ge=1)
    """Frames that may wait to be judged; beyond that the oldest is dropped."""
    record_folder: str = ""
    """Where to save the last seconds before each violation. Empty: nothing is saved."""
    record_seconds: float = Field(10.0, gt=0)
    """How many seconds."""

    def topics(self, tf: bool) -> Topics:
        roles = ("depth", "info", "mask", "names", "rgb", "rgb_info", "pose")
        named = {role: getattr(self, f"{role}_topic") for role in roles}
        return Topics(**named, tf="/tf" * tf, tf_static="/tf_static" * tf)
