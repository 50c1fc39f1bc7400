"""From a config and data to a finished run."""

import fcos_ext.plugin  # noqa: F401
