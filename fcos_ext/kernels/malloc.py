"""glibc allocator settings."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def configure_malloc() -> None:
    """Have glibc reuse freed feature maps. By default it unmaps each, and pays page faults anew."""
    if platform.libc_ver()[0] == "glibc":
        for parameter in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(parameter, 2**30)
