"""From what segmenters give to a label image and class names. No framework is imported."""

from .coco import from_coco
from .frameworks import (
    from_detectron2,
    from_sam,
    from_sam2_video,
    from_supervision,
    from_ultralytics,
)
from .stack import Masks, from_stack

__all__ = [
    "Masks",
    "from_coco",
    "from_detectron2",
    "from_sam",
    "from_sam2_video",
    "from_stack",
    "from_supervision",
    "from_ultralytics",
]
