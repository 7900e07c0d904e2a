"""The published system's appearance model: a pretrained ResNet-18 compares crops in the merge vote.

Reasoner(likeness=ResNetLikeness())
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.snapshot import View
from plausibility.tracking.likeness import Difference, colour_and_shape

from .extras import require

MODEL = "timm/resnet18.a1_in1k"
_WEIGHTS = "model.safetensors"
_MEAN, _SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)  # ImageNet's


class ResNetLikeness:
    """`model` is a name on the Hugging Face hub, or a folder with its model.safetensors.

    Two crops are alike up to a cosine distance of `limit`. They are scaled to `side` pixels.
    Views without colour are left to the default measure.
    """

    def __init__(self, model: str | Path = MODEL, *, limit: float = 0.35, side: int = 96) -> None:
        for module in ("torch", "safetensors", "huggingface_hub"):
            require(module, "embeddings", "The ResNet likeness")
        if not (0 < limit < 2 and 32 <= side <= 1024):
            raise InputError(f"limit is {limit} and side {side}; give 0 to 2, and 32 to 1024.")
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        self._limit, self._side = limit, side
        try:
            local = isinstance(model, Path) or Path(model).is_dir()
            file = Path(model) / _WEIGHTS if local else hf_hub_download(str(model), _WEIGHTS)
            self._weights = load_file(file)
            self.embed(np.zeros((1, 1, 3), np.uint8))
        except Exception as error:  # the hub, the file and the network each have their own
            raise InputError(
                f"{model}: cannot load a ResNet-18 from it ({error!r:.200}). Without a connection, "
                f"give a folder that holds the {_WEIGHTS} of {MODEL}."
            ) from None

    def __call__(self, a: View, b: View, /) -> Difference:
        if a.image is None or b.image is None:
            return colour_and_shape(a, b)
        for view, image in ((a, a.image), (b, b.image)):
            if self not in view.notes:
                view.notes[self] = self.embed(image)
        return Difference(max(1 - float(a.notes[self] @ b.notes[self]), 0.0) / self._limit)

    def embed(self, crop: Array) -> Array:
        """512 numbers of unit length. The crop is padded to a square, to keep its proportions."""
        import torch

        height, width = crop.shape[:2]
        side = round(1.2 * max(height, width))
        top, left = (side - height) // 2, (side - width) // 2
        square = np.zeros((side, side, 3), np.uint8)
        square[top : top + height, left : left + width] = crop
        pixels = (cv2.resize(square, (self._side, self._side)) / np.float32(255) - _MEAN) / _SPREAD
        with torch.inference_mode():
            features = self._features(torch.from_numpy(pixels).permute(2, 0, 1)[None])[0].numpy()
        return np.asarray(features / (np.linalg.norm(features) + 1e-12))

    def _features(self, x: Any) -> Any:
        """The network up to its pooling. Running it by timm would need torchvision as well."""
        from torch.nn import functional as f

        weights = self._weights

        def layer(x: Any, conv: str, norm: str, stride: int) -> Any:
            kernel = weights[f"{conv}.weight"]
            terms = (
                weights[f"{norm}.{t}"] for t in ("running_mean", "running_var", "weight", "bias")
            )
            return f.batch_norm(f.conv2d(x, kernel, None, stride, kernel.shape[-1] // 2), *terms)

        x = f.max_pool2d(layer(x, "conv1", "bn1", 2).relu(), 3, 2, 1)
        for block in (f"layer{stage}.{index}" for stage in (1, 2, 3, 4) for index in (0, 1)):
            halves = f"{block}.downsample.0.weight" in weights
            y = layer(x, f"{block}.conv1", f"{block}.bn1", 1 + halves).relu()
            y = layer(y, f"{block}.conv2", f"{block}.bn2", 1)
            shortcut = (
                layer(x, f"{block}.downsample.0", f"{block}.downsample.1", 2) if halves else x
            )
            x = (shortcut + y).relu()
        return x.mean((2, 3))
