"""Names for annotations. Each has a stand-in at run time, so that typing.get_type_hints works
without importing numpy or Pillow, and on a Python that has no Unpack."""

import sys
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from numpy import int8, uint8
    from numpy.typing import NDArray
    from PIL.Image import Image
    from typing_extensions import Unpack
else:
    _Item = TypeVar("_Item")
    int8 = uint8 = int

    class NDArray(Generic[_Item]):
        """numpy.typing.NDArray"""

    class Image:
        """PIL.Image.Image"""

    if sys.version_info >= (3, 11):
        from typing import Unpack
    else:

        class Unpack(Generic[_Item]):
            """typing.Unpack"""


__all__ = ["Image", "NDArray", "Unpack", "int8", "uint8"]
