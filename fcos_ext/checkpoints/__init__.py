"""Our checkpoint format, and the safe reader of other projects' files."""

import fcos_ext.compat.patches  # noqa: F401
