"""The recipe's keys: the name, the valid values and the destination of each, declared once."""

# ruff: noqa: RUF009  # _declare_key returns a dataclasses.field

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from mmengine.config import Config

from fcos_ext.config.datasets import iterate_transforms
from fcos_ext.errors import UserError, format_suggestion

AUTO = "auto"
LEVEL_KEYS = ("finest_stride", "backbone_stride")
_NULLABLE_KEYS = ("calm_crop_size", "tile_size", "randomness.seed")
_MISSING = object()


class Constraint(NamedTuple):
    description: str
    is_valid: Callable[[Any], bool]


class Target(NamedTuple):
    """The argument of a transform that a key sets: to its value, or to what `compute` returns."""

    transform_type: str
    argument: str
    compute: Callable[[RecipeSettings, Mapping[str, Any]], Mapping[str, Any]] | None = None


class Key(NamedTuple):
    """A setting's dotted `path`. A parameter of a rule names that rule's setting in `used_by`."""

    path: str
    constraint: Constraint
    targets: Sequence[Target] = ()
    allows_auto: bool = False
    used_by: str | None = None

    def find_targets(self, cfg: Config) -> Iterator[tuple[dict[str, Any], Target]]:
        for transform in iterate_transforms(cfg):
            name = str(transform["type"]).removeprefix("mmdet.")
            yield from ((transform, t) for t in self.targets if t.transform_type == name)


def _declare_key(*args: Any, **kwargs: Any) -> Any:
    return field(default=None, metadata={"key": Key(*args, **kwargs)})


def _require_number(minimum: float, maximum: float = math.inf, *, integer: bool = False) -> Any:
    bounds = f"of at least {minimum:g}" if maximum == math.inf else f"in [{minimum}, {maximum}]"
    types = (int,) if integer else (int, float)
    return Constraint(
        f"{'an integer' if integer else 'a finite number'} {bounds}",
        lambda value: type(value) in types and minimum <= value <= maximum and value < math.inf,
    )


def _require_pair(meaning: str, item: Constraint, *, ordered: bool = True) -> Constraint:
    return Constraint(
        f"{meaning}, each {item.description}",
        lambda value: (
            isinstance(value, list | tuple)
            and len(value) == 2
            and all(map(item.is_valid, value))
            and (not ordered or value[0] <= value[1])
        ),
    )


def _require_choice(*choices: Any) -> Constraint:
    return Constraint(
        " or ".join(map(str, choices)),
        lambda value: type(value) is type(choices[0]) and value in choices,
    )


def _compute_flips(settings: RecipeSettings, transform: Mapping[str, Any]) -> dict[str, Any]:
    """One RandomFlip serves both axes, so that a sample's `flip` metadata covers both."""
    current = get_flip_directions(transform)
    enabled = {"horizontal": settings.flip, "vertical": settings.vertical_flip}
    directions = [name for name, on in enabled.items() if (name in current if on is None else on)]
    if {*directions} == current - {"diagonal"}:
        return {}
    if len(directions) == 2:
        return dict(prob=0.75, direction=[*directions, "diagonal"])
    return dict(prob=0.5 * len(directions), direction=(directions or ["horizontal"])[0])


def get_flip_directions(transform: Mapping[str, Any]) -> set[str]:
    """Return the directions in which the config `transform` of a RandomFlip flips."""
    direction = transform.get("direction", "horizontal")
    return (
        {*([direction] if isinstance(direction, str) else direction)}
        if transform.get("prob")
        else set()
    )


def _compute_decode_size(settings: RecipeSettings, transform: Mapping[str, Any]) -> dict[str, Any]:
    """Training decodes no more pixels than its largest scale needs."""
    long_side = settings.image_size * max(settings.scale_range or [1])
    return dict(long_side=math.ceil(long_side)) if transform.get("long_side") else {}


_BOOLEAN, _FRACTION = _require_choice(True, False), _require_number(0, 1)
_COUNT, _SIDE = _require_number(1, integer=True), _require_number(32, 2**15, integer=True)
_WORKERS = _require_number(0, integer=True)
_POSITIVE = Constraint("a number above 0", _require_number(math.ulp(0)).is_valid)
_BY_DEVICE = Constraint(
    "a number above 0, or dict(cpu=..., gpu=...) with one for each",
    lambda value: all(
        _POSITIVE.is_valid(value.get(device) if isinstance(value, Mapping) else value)
        for device in ("cpu", "gpu")
    ),
)
_CROP = _require_pair("a width and a height", _SIDE, ordered=False)
_RANGE = "a minimum and a maximum"
_FLIP = Target("RandomFlip", "prob", _compute_flips)
_DECODE_SIZE = Target("LoadUprightImage", "long_side", _compute_decode_size)
_STAGE2_CROP = Target("RandomView", "calm_canvas", lambda s, _: dict(calm_canvas=s.stage2_crop))
_RESIZES = [
    Target(name, "scale", lambda s, _: dict(scale=(s.image_size, s.image_size)))
    for name in ("Resize", "FitImage")
]
_BRIGHTNESS = Target(
    "RandomColor", "value_delta", lambda s, _: dict(value_delta=128 * s.brightness_jitter)
)


@dataclass(frozen=True)
class RecipeSettings:
    """The settings that the recipe reads or chooses; `docs/reference.md` describes each.

    A value is "auto" until `resolve_recipe` chooses it, and None where it doesn't apply. To add a
    key, declare a field here: validation, overrides and `apply_recipe` follow from the declaration.
    """

    image_size: Any = _declare_key(
        "image_size", _SIDE, [Target("RandomView", "long_side"), _DECODE_SIZE, *_RESIZES], True
    )
    crop_size: Any = _declare_key(
        "crop_size", _CROP, [Target("RandomView", "canvas"), _STAGE2_CROP], allows_auto=True
    )
    calm_crop_size: Any = _declare_key("calm_crop_size", _CROP, [_STAGE2_CROP], allows_auto=True)
    tile_size: Any = _declare_key("tile_size", _SIDE, allows_auto=True)
    finest_stride: Any = _declare_key("finest_stride", _require_choice(4, 8), allows_auto=True)
    backbone_stride: Any = _declare_key(
        "backbone_stride", _require_choice(16, 32), allows_auto=True
    )

    flip: Any = _declare_key("flip", _BOOLEAN, [_FLIP])
    vertical_flip: Any = _declare_key("recipe.vertical_flip", _BOOLEAN, [_FLIP])
    rotate90: Any = _declare_key("recipe.rotate90", _BOOLEAN, [Target("RandomView", "rotate90")])
    scale_range: Any = _declare_key(
        "recipe.scale_range",
        _require_pair(_RANGE, _require_number(0.01, 100)),
        [Target("RandomView", "scale_range"), _DECODE_SIZE],
    )
    aspect_ratio_jitter: Any = _declare_key(
        "recipe.aspect_ratio_jitter", _require_number(1), [Target("RandomView", "stretch")]
    )
    object_crop_prob: Any = _declare_key(
        "recipe.object_crop_prob", _FRACTION, [Target("RandomView", "focus")]
    )
    mosaic_prob: Any = _declare_key(
        "recipe.mosaic_prob", _FRACTION, [Target("RandomView", "mosaic")]
    )
    stage2_fraction: Any = _declare_key(
        "recipe.stage2_fraction", _FRACTION, [Target("RandomView", "calm_share")]
    )
    brightness_jitter: Any = _declare_key("recipe.brightness_jitter", _FRACTION, [_BRIGHTNESS])

    epochs: Any = _declare_key("train_cfg.max_epochs", _COUNT, allows_auto=True)
    max_iters: Any = _declare_key("train_cfg.max_iters", _COUNT)
    val_interval: Any = _declare_key("train_cfg.val_interval", _COUNT, allows_auto=True)
    batch_size: Any = _declare_key("train_dataloader.batch_size", _COUNT, allows_auto=True)
    num_workers: Any = _declare_key("train_dataloader.num_workers", _WORKERS, allows_auto=True)
    val_batch_size: Any = _declare_key("val_dataloader.batch_size", _COUNT, allows_auto=True)
    val_num_workers: Any = _declare_key("val_dataloader.num_workers", _WORKERS, allows_auto=True)
    accumulation: Any = _declare_key("optim_wrapper.accumulative_counts", _COUNT)
    learning_rate: Any = _declare_key("optim_wrapper.optimizer.lr", _require_number(0))
    weight_decay: Any = _declare_key("optim_wrapper.optimizer.weight_decay", _require_number(0))
    seed: Any = _declare_key("randomness.seed", _require_number(0, 2**31 - 1, integer=True))

    small_box_pixels: Any = _declare_key("recipe.small_box_pixels", _POSITIVE, used_by="image_size")
    image_size_range: Any = _declare_key(
        "recipe.image_size_range", _require_pair(_RANGE, _SIDE), used_by="image_size"
    )
    crop_side: Any = _declare_key("recipe.crop_side", _SIDE, used_by="crop_size")
    megapixels: Any = _declare_key("recipe.megapixels", _BY_DEVICE, used_by="epochs")
    fewest_crops: Any = _declare_key("recipe.fewest_crops", _require_number(0), used_by="epochs")
    epochs_range: Any = _declare_key(
        "recipe.epochs_range", _require_pair(_RANGE, _COUNT), used_by="epochs"
    )
    bytes_per_pixel: Any = _declare_key("recipe.bytes_per_pixel", _POSITIVE, used_by="batch_size")

    # The settings that replace a transform's literal argument. The others only fill in "auto".
    explicit: frozenset[str] = frozenset()
    # The neck's levels above the backbone's last. None where the recipe doesn't set the levels.
    extra_level_count: int | None = None

    @property
    def stage2_crop(self) -> list[int]:
        """The crop of the second stage: never less than `crop_size`, which holds the objects."""
        return list(map(max, self.calm_crop_size or self.crop_size, self.crop_size, strict=True))


KEYS: dict[str, Key] = {f.name: f.metadata["key"] for f in fields(RecipeSettings) if f.metadata}


def get_config_value(cfg: Any, path: str, default: Any = None) -> Any:
    """Return the value at the dotted `path` of `cfg`, or `default` if it is absent."""
    for part in path.split("."):
        if not isinstance(cfg, Config | Mapping) or part not in cfg:
            return default
        cfg = cfg[part]
    return cfg


def read_recipe_settings(cfg: Config, changed_keys: Collection[str] = ()) -> RecipeSettings:
    """Read and validate the recipe's keys. One that isn't set has its transform's value.

    Args:
        cfg: the config, with the overrides merged. It is not modified.
        changed_keys: the dotted keys whose values the overrides change. Each must have an effect.
    """
    paths = [key.path for key in KEYS.values()]
    for path in (f"recipe.{name}" for name in cfg.get("recipe") or ()):
        if path not in paths:
            raise UserError(f"The recipe has no key {path}.{format_suggestion(path, paths)}")
    values, explicit = {}, set()
    for name, key in KEYS.items():
        values[name], is_explicit = _read_value(cfg, key, is_changed=key.path in changed_keys)
        if is_explicit:
            explicit.add(name)
    is_derived = values["calm_crop_size"] == AUTO or "crop_size" in explicit
    if is_derived and "calm_crop_size" not in explicit and values["crop_size"] != AUTO:
        values["calm_crop_size"] = None  # the user's crop may be all that fits in memory
    if values["tile_size"] == AUTO and values["image_size"] != AUTO:
        values["tile_size"] = None  # the user's image_size is that of whole images
    if "image_size" in explicit:
        _validate_single_scale(cfg)
    values |= _read_levels(
        cfg.model, values["finest_stride"], values["backbone_stride"], changed_keys
    )

    if get_config_value(cfg, "model.backbone.type") == "TimmBackbone":
        for path in {*changed_keys} & {
            f"model.data_preprocessor.{name}" for name in ("mean", "std")
        }:
            raise UserError(f"{path} has no effect: a TimmBackbone has its own normalization.")

    for name, key in KEYS.items():
        if key.used_by is None:
            continue
        setting, is_used = KEYS[key.used_by].path, values[key.used_by] == AUTO
        if is_used and values[name] is None:
            raise UserError(f"{setting} is 'auto', which needs {key.path}. Set either.")
        if not is_used and key.path in changed_keys:
            raise UserError(f"{key.path} has no effect, since {setting} is not 'auto'.")
    return RecipeSettings(**values, explicit=frozenset(explicit))


def _read_value(cfg: Config, key: Key, *, is_changed: bool) -> tuple[Any, bool]:
    """Return the key's value, and whether it replaces the literal arguments of its targets."""
    value, targets = get_config_value(cfg, key.path, _MISSING), list(key.find_targets(cfg))
    arguments = [transform.get(target.argument) for transform, target in targets]
    # Next to an "auto", a literal argument is the user's own, which a base's key must not replace.
    is_template = key.allows_auto and AUTO in arguments
    is_explicit = is_changed or (value not in (_MISSING, AUTO) and not is_template)
    if not is_explicit and value in (_MISSING, AUTO) and targets:
        value = _read_argument(targets, key)
    if value is _MISSING or value is None:
        if is_changed and key.path not in _NULLABLE_KEYS:
            raise UserError(f"{key.path} is None; expected {key.constraint.description}.")
        return None, is_explicit and key.path in _NULLABLE_KEYS
    if not key.constraint.is_valid(value) and not (key.allows_auto and value == AUTO):
        raise UserError(f"{key.path} is {value!r}; expected {key.constraint.description}.")
    needs_target = is_changed or key.path.startswith("recipe.")
    if needs_target and key.targets and not targets and value is not False:
        raise UserError(
            f"{key.path} has no effect, since no pipeline has a {key.targets[0].transform_type}."
        )
    return value, is_explicit


def _read_argument(targets: Sequence[tuple[Mapping[str, Any], Target]], key: Key) -> Any:
    """Return the value that the pipelines already have for `key`."""
    arguments = [(transform.get(target.argument), target) for transform, target in targets]
    if key.path == "image_size":
        if any(value == AUTO for value, _ in arguments):
            return AUTO
        sizes = (value for value, target in arguments if value and target is not _DECODE_SIZE)
        size = next(sizes, None)
        return max(size) if isinstance(size, list | tuple) else size
    own = key.targets[0]
    is_readable = own.compute is None or own is _STAGE2_CROP
    return next((value for value, target in arguments if target is own and is_readable), None)


def _validate_single_scale(cfg: Config) -> None:
    for transform in iterate_transforms(cfg):
        has_many_scales = {"short_sides", "scales", "ratio_range"} & {*transform}
        if has_many_scales or transform["type"] == "RandomResize":
            raise UserError(
                f"image_size can't set the sizes of a multi-scale {transform['type']}. Set them "
                "under train_dataloader.dataset.pipeline."
            )


def _read_levels(
    model: Any, finest: Any, last: Any, changed_keys: Collection[str]
) -> dict[str, Any]:
    """Return the level settings. Where the model can't follow an "auto", it keeps its own."""
    backbone, neck, head = (model.get(part) or {} for part in ("backbone", "neck", "bbox_head"))
    if (
        backbone.get("type") != "TimmBackbone"
        or not isinstance(neck, Mapping)
        or neck.get("start_level")
    ):
        if finest not in (None, AUTO, *head.get("strides", ())[:1]) or last == 16:
            raise UserError(
                "finest_stride and backbone_stride need a TimmBackbone and a neck that takes all "
                "of its maps. Add --backbone NAME, or set the strides under `model`."
            )
        return dict.fromkeys(LEVEL_KEYS)
    if finest is None and last is None:
        return {}
    strides = list(backbone.get("strides", (8, 16, 32)))
    is_fixed = (head.get("assigner") or {}).get("range_cuts") or any(
        key.endswith(".strides") for key in changed_keys
    )
    can_truncate = (
        backbone["name"].startswith("resnet")  # some families run their unused layers
        and strides == [8, 16, 32]
        and (model.type, neck["type"], head["type"])
        == ("FCOSDetector", "FCOSFPN", "ImprovedFCOSHead")
        and neck.get("p6_from") != "C5"
    )
    if finest is None or (finest == AUTO and (is_fixed or strides[0] != 8)):
        finest = strides[0]
    if last is None or (last == AUTO and (is_fixed or not can_truncate)):
        last = strides[-1]
    extra_level_count = len(head["strides"]) - len(strides)
    if neck["type"] == "FCOSFPN":
        extra_level_count = 2 if neck.get("p6_from", "P5") else 0
    return dict(finest_stride=finest, backbone_stride=last, extra_level_count=extra_level_count)
