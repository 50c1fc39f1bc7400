"""mmcv and mmengine require the desktop OpenCV, which fails to import on slim images."""

from fcos_ext.errors import UserError


def require_opencv() -> None:
    """Import cv2, or raise a `UserError` that names the missing system library and the fix."""
    try:
        import cv2  # noqa: F401
    except ImportError as error:
        if ".so" not in str(error):
            raise
        raise UserError(
            f"OpenCV can't load a system library ({error}). Either run\n"
            "  apt-get install libgl1 libglib2.0-0\n"
            "or switch to the build that needs none:\n"
            "  pip uninstall -y opencv-python && pip install opencv-python-headless"
        ) from None
