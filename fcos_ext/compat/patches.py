"""Importing this installs the patches.

Every package that needs mmdet imports it first, since a spawned data worker imports them directly.
"""

from fcos_ext.compat import opencv, yapf_cache

opencv.require_opencv()
yapf_cache.import_yapf()

from fcos_ext.compat import find_loader, mmcv_ops, package_bases  # noqa: E402

find_loader.install_patch()
mmcv_ops.install_patch()
package_bases.install_patch()
