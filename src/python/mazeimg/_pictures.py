"""Pictures: from files, bytes, Pillow and numpy, and back."""

from __future__ import annotations

import ctypes
import os
import sys
from typing import Any, Union

from . import _streams as streams
from . import _values as values
from ._calls import Context
from ._errors import BadArgument, TooLarge
from ._hints import Image, NDArray, uint8
from ._library import Handle, Names, lib
from ._streams import Source, Target


class Picture:
    """Pixels that never change. A notebook shows them, and numpy.asarray takes them."""

    __slots__ = ("_handle",)
    _handle: Handle

    def __new__(cls, source: PictureLike, *, max_pixels: int | None = None) -> Picture:
        """Reads a path, an open file, bytes, a Pillow image, or an array of grey, RGB or RGBA."""
        return picture_of("source", source, Context({"max_pixels": max_pixels}))

    @property
    def width(self) -> int:
        """In pixels."""
        return int(lib.mazeimg_picture_width(self._handle))

    @property
    def height(self) -> int:
        """In pixels."""
        return int(lib.mazeimg_picture_height(self._handle))

    def save(self, path: Target, *, format: str = "auto") -> None:
        """Writes PNG, JPEG, BMP, GIF, SVG or PDF, by the extension unless `format` is given."""
        streams.save(Context(), "picture_save", self._handle, to=path, format=format)

    def to_bytes(self, format: str = "png") -> bytes:
        """What `save` would write."""
        kind = values.choice("format", format, Names.FORMAT)
        return Context().encode("picture_save_memory", self._handle, kind)

    def to_array(self) -> NDArray[uint8]:
        """RGBA, of shape (height, width, 4). Needs numpy."""
        import numpy

        return numpy.frombuffer(self._samples(), numpy.uint8).reshape(self.height, self.width, 4)

    def to_pil(self) -> Image:
        """An RGBA image. Needs Pillow."""
        from PIL.Image import frombytes

        return frombytes("RGBA", (self.width, self.height), bytes(self._samples()))

    def _samples(self) -> bytearray:
        samples = bytearray(4 * self.width * self.height)
        lib.mazeimg_picture_pixels(self._handle, (ctypes.c_char * 1).from_buffer(samples))
        return samples

    def _text(self) -> bytes | None:
        """Of a typed maze."""
        size = ctypes.c_size_t()
        text = lib.mazeimg_picture_text(self._handle, ctypes.byref(size))
        return ctypes.string_at(text, size.value) if text else None

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.to_array().astype(dtype or "uint8", copy=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._text() or self.to_bytes(),)

    def __repr__(self) -> str:
        return f"<mazeimg.Picture {self.width}x{self.height}>"

    def _repr_png_(self) -> bytes:
        return self.to_bytes()


PictureLike = Union[Source, Picture, Image, NDArray[Any]]


def _unpickled(data: bytes) -> Picture:
    return Picture(data, max_pixels=2**31 - 1)


def wrap_picture(handle: Handle) -> Picture:
    picture = object.__new__(Picture)
    picture._handle = handle
    return picture


def _check_size(width: int, height: int, most: int) -> None:
    """The library checks too, but only once the pixels have been copied for it."""
    if width * height > most:
        size = f"{width}x{height}"
        raise TooLarge(f"{size} is over the limit of {most} pixels; max_pixels= raises it")


def _array_samples(name: str, source: object, most: int) -> tuple[bytes, int, int, int]:
    import numpy

    array = numpy.asarray(source)
    if array.ndim not in (2, 3) or array.size == 0 or array.shape[2:] > (4,):
        raise BadArgument(f"{name}= has the shape {array.shape}, not (h, w) or (h, w, 1 to 4)")
    if array.dtype.kind not in "buif":
        raise BadArgument(f"{name}= is an array of {array.dtype}, not of numbers")
    _check_size(array.shape[1], array.shape[0], most)
    if array.dtype != numpy.uint8 or array.max() == 1:
        least, most = array.min(), array.max()
        white = 1 if most <= 1 else 65535 if array.dtype.str[1:] == "u2" and most > 255 else 255
        if not 0 <= least <= most <= white:
            raise BadArgument(f"{name}= holds {least} to {most}, not 0 to 1 or 0 to 255")
        array = (array * numpy.float32(255 / white) + 0.5).astype(numpy.uint8)
    return array.tobytes(), array.shape[1], array.shape[0], (*array.shape, 1)[2]


def _pillow_samples(source: Image, most: int) -> tuple[bytes, int, int, int]:
    from PIL.ImageOps import exif_transpose

    _check_size(source.width, source.height, most)
    image = exif_transpose(source)
    if image.mode.startswith(("I", "F")):  # converting these would clip them
        return _array_samples("source", image, most)
    if image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    return image.tobytes(), image.width, image.height, len(image.mode)


def _from_pixels(name: str, source: object, context: Context) -> Handle:
    pillow = sys.modules.get("PIL.Image")
    if pillow and isinstance(source, pillow.Image):
        samples, *shape = _pillow_samples(source, context.max_pixels)
    elif hasattr(source, "__array__"):
        samples, *shape = _array_samples(name, source, context.max_pixels)
    else:
        raise values.refuse(name, source, "a path, a file, bytes, a Pillow image or an array")
    width, height, channels = (values.whole(name, each) for each in shape)
    if len(samples) != width * height * channels:
        raise values.refuse(name, source, "a picture whose bytes match its size")
    return context.make("picture", "picture_from_pixels", samples, width, height, channels)


def picture_of(name: str, source: object, context: Context) -> Picture:
    if isinstance(source, Picture):
        return source
    if isinstance(source, (str, os.PathLike)):
        return wrap_picture(context.make("picture", "picture_load", values.path(name, source)))
    if (data := streams.content_of(source)) is not None:
        return wrap_picture(context.make("picture", "picture_load_memory", data, len(data)))
    return wrap_picture(_from_pixels(name, source, context))
