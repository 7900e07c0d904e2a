"""Instance masks from depth and colour alone, for frames that come without any."""

from .segmenter import Segmenter

__all__ = ["Segmenter"]
