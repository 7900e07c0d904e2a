"""Decodes one image or array, from a file or from bytes. Every failure is an `InputError`."""

from __future__ import annotations

import io
import os
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import imagecodecs
import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from PIL.ImageFile import ImageFile

from plausibility.errors import InputError
from plausibility.inputs import MAX_SIDE

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "PPM")
SUFFIXES = frozenset(
    (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp", ".pgm", ".ppm", ".npy")
)

_PNG_HEADER = struct.Struct(">16sIIBB")  # signature, width, height, bits, colour type
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_MAX_BYTES = 16 * MAX_SIDE**2

Source = str | Path | bytes  # a file, or the content of an image file


def read_rgb(source: Source, name: str = "") -> NDArray[Any]:
    """(h, w, 3) bytes, from colour, grey or palette images. `name` stands for bytes in errors."""
    return _read(source, name, _RGB)


def read_depth(source: Source, name: str = "") -> NDArray[Any]:
    """(h, w), in the file's own type and unit."""
    depth = _read(source, name, _DEPTH)
    if depth.ndim == 3 and depth.shape[2] > 1:
        raise InputError(
            f"{name or source!s}: it has {depth.shape[2]} channels, so it is a picture of depth. "
            "Save the measurements themselves, as a 16-bit PNG or a .npy array."
        )
    return depth.reshape(depth.shape[:2])


def read_mask(source: Source, name: str = "") -> NDArray[Any]:
    """(h, w) labels, which for a palette image are its indices, or (h, w, 3) colours."""
    mask = _read(source, name, _MASK)
    return mask.view(np.uint8).clip(0, 1) if mask.dtype == bool else mask


def codes_to_metres(codes: NDArray[Any], scale: float) -> NDArray[np.float32]:
    """For 16-bit depth whose highest code is a clipped reading, which means nothing in range."""
    depth = codes.astype(np.float32)
    depth *= np.float32(scale)
    depth[codes == 65535] = np.inf
    return depth


def _rgb_pixels(image: Image.Image) -> NDArray[Any]:
    if image.mode.startswith("I"):  # Pillow's own conversion would clip 16-bit grey to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _depth_pixels(image: Image.Image) -> NDArray[Any]:
    if image.mode == "I" and image.format != "TIFF":  # how Pillow widens some 16-bit files
        return np.asarray(image).astype(np.uint16)
    return np.asarray(image.convert("RGB") if image.mode == "P" else image)


def _mask_pixels(image: ImageFile) -> NDArray[Any]:
    if image.format == "JPEG":
        raise InputError("JPEG blurs labels into thousands of false ones. Save masks as PNG.")
    if image.format == "PNG" and str(image.tile[0][3]).startswith(("RGB;16", "RGBA;16")):
        raise InputError("it has 16-bit colour. Save masks as one channel, or as 8-bit colour.")
    return np.asarray(image.convert(image.mode[:-1]) if image.mode in ("RGBA", "LA") else image)


class _Kind(NamedTuple):
    plain_pngs: set[tuple[int, int]]  # the bits and colour types that need no conversion
    pixels: Callable[[ImageFile], NDArray[Any]]  # converts any other image


_GREY8, _GREY16, _COLOUR8 = (8, 0), (16, 0), (8, 2)
_RGB = _Kind({_COLOUR8}, _rgb_pixels)
_DEPTH = _Kind({_GREY16}, _depth_pixels)
_MASK = _Kind({_GREY8, _GREY16, _COLOUR8}, _mask_pixels)


def _read(source: Source, name: str, kind: _Kind) -> NDArray[Any]:
    try:
        if not isinstance(source, bytes) and str(source).lower().endswith(".npy"):
            array = _load_array(source)
        else:
            array = _decode(source if isinstance(source, bytes) else _content(source), kind)
        return array.astype(array.dtype.newbyteorder("="), copy=False)
    except InputError as error:
        cause = str(error)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        cause = f"cannot read it: {error.strerror}."
    except UnidentifiedImageError:
        cause = f"it is empty, damaged or not one of {', '.join(_FORMATS)}. Copy it again."
    except Image.DecompressionBombError:
        cause = f"it is too large; the limit is {MAX_SIDE} pixels a side."
    except Exception as error:  # decoders report damage in a dozen ways
        cause = f"it is cut short or damaged ({error}). Copy it again."
    raise InputError(f"{name or ('image' if isinstance(source, bytes) else source)}: {cause}")


def _content(file: str | Path) -> bytes:
    with open(file, "rb", buffering=0) as opened:  # noqa: PTH123 - a Path is slow to make
        if (size := os.fstat(opened.fileno()).st_size) > _MAX_BYTES:
            raise InputError(f"it has {size:,} bytes, and the limit is {_MAX_BYTES:,}.")
        return opened.read()


def _decode(content: bytes, kind: _Kind) -> NDArray[Any]:
    if content.startswith(_PNG_SIGNATURE):
        _, width, height, *form = _PNG_HEADER.unpack_from(content)
        _check_size(height, width)
        if tuple(form) in kind.plain_pngs:  # nearly all frames, in two thirds of Pillow's time
            array: NDArray[Any] = imagecodecs.png_decode(content)
            # A colour that is marked transparent adds a channel.
            return array if array.ndim == 2 else array[..., :3] if form[1] else array[..., 0]
    with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
        _check_size(image.height, image.width)
        image.verify()  # decoding skips a PNG's checksums, and would turn damage into pixels
    with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
        return kind.pixels(image)


def _load_array(file: str | Path) -> NDArray[Any]:
    mapped = np.lib.format.open_memmap(file, mode="r")  # never unpickles, and reads no data yet
    channels = mapped.shape[2] if mapped.ndim == 3 else 1
    if mapped.ndim not in (2, 3) or not 1 <= channels <= 4 or mapped.dtype.kind not in "buif":
        raise InputError(
            f"it holds {mapped.dtype} of shape {mapped.shape}. Save one frame a file, as numbers "
            "of shape (height, width) or (height, width, channels)."
        )
    _check_size(*mapped.shape[:2])
    return np.array(mapped)


def _check_size(height: int, width: int) -> None:
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise InputError(f"it is {width}x{height} pixels; the limit is 1 to {MAX_SIDE} a side.")
