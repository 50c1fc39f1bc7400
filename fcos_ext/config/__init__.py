"""From files, flags and data to one plain mmdet config, in five steps.

1. `loading.load_config`: the file and its bases.
2. `settings.read_recipe_settings`: the recipe's keys, from the config and the overrides.
3. `recipe.resolve_recipe`: a value and a reason for each "auto", from the data and the hardware.
4. `apply.apply_recipe`: those values, into the pipelines, the model and the schedule.
5. `overrides.apply_overrides`: `--cfg-options`, last.

`runs.train.resolve_config` calls them for training, and `model_spec` for a trained model.
"""

import fcos_ext.plugin  # noqa: F401
