"""The target of `custom_imports`: patches upstream, then registers our modules."""

import fcos_ext.compat.patches  # noqa: F401

from fcos_ext import data, engine, evaluation, models  # noqa: F401
