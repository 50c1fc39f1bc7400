"""Generating a val split for a dataset that has none.

The unit of assignment is a group of related images. A hash of a file name gives each group a
priority in [0, 1), so the split depends on neither the machine nor the seed.
"""

import hashlib
import re
import unicodedata

import numpy as np
from scipy.sparse import csr_array

from fcos_ext.formats import similarity
from fcos_ext.formats.records import Split
from fcos_ext.formats.tree import get_user_directories

_VAL_FRACTION = 0.2
_VAL_FRACTION_TOLERANCE = 0.02
_MAX_VAL_FRACTION = 0.35  # up to which whole groups are added to cover a class
_MAX_GROUP_FRACTION = 0.4  # beyond it, a whole group is further from the target than none
_MAX_CLASS_OWNER_FRACTION = 0.7
_RUN_COUNT = 10


def select_val_images(split: Split, directory: str, group_holdout: bool) -> np.ndarray:
    """Return a mask of about a fifth of the images.

    Args:
        split: all training images.
        directory: the dataset's directory, below which paths are hashed.
        group_holdout: keep related images on one side. False makes each image its own group.
    """
    root = split.root
    prefix = f"{root}/".removeprefix(f"{directory}/") if root.startswith(directory) else ""
    keys = [_get_hash_key(prefix + name) for name in split.names]
    priorities = np.array([_hash_to_fraction(key) for key in keys])
    if not group_holdout:
        return _Assignment(split, np.arange(len(split)), priorities).choose_groups(balance=False)

    # In name order, frames are consecutive and the order in the label files has no effect.
    order = np.array(sorted(range(len(keys)), key=lambda index: _get_natural_key(keys[index])))
    split, priorities = split.reorder_images(order), priorities[order]
    scenes = similarity.group_scenes(split)
    in_val = _assign_scenes(split, scenes, priorities, _find_dominant_scenes(split, scenes))
    if len(split) > 1 and not in_val.any():
        copies = group_copies(split)
        in_val = copies == copies[priorities.argmin()]
    return in_val[np.argsort(order)]


def group_copies(split: Split, scenes: np.ndarray | None = None) -> np.ndarray:
    """Group each image's copies, by the loosest criterion that still lets its scene be divided.

    Args:
        split: the images.
        scenes: each image's scene. None treats the split as one.
    """
    scenes = np.zeros(len(split), np.int64) if scenes is None else scenes
    scene_sizes = np.bincount(scenes)[scenes]
    named = similarity.group_by_source_name(split)
    criteria = [
        (similarity.group_by_digest(split), scene_sizes - 1),
        (named, scene_sizes // 2),
        (similarity.merge_groups(named, similarity.group_duplicates(split)), scene_sizes // 10),
    ]
    groups = np.arange(len(split))
    for level, (candidates, max_sizes) in enumerate(criteria, 1):
        is_small = np.bincount(candidates)[candidates] <= max_sizes
        groups = np.where(is_small, level * len(split) + candidates, groups)
    return groups


def _find_dominant_scenes(split: Split, scenes: np.ndarray) -> np.ndarray:
    """Return a mask of the scenes that hold too much of the images, or of a class, for one side."""
    sizes = np.bincount(scenes)
    labels = split.labels[~split.crowd]
    box_scenes = scenes[split.image_indices[~split.crowd]]
    pairs, box_counts = np.unique(np.stack([box_scenes, labels]), axis=1, return_counts=True)
    is_exclusive = box_counts > (1 - _VAL_FRACTION) * np.bincount(labels)[pairs[1]]
    # Such a scene must train. That leaves a usable val split only if there are enough others.
    owns_class = np.isin(np.arange(len(sizes)), pairs[0, is_exclusive]) & (sizes >= _RUN_COUNT)
    if sizes[owns_class].sum() <= _MAX_CLASS_OWNER_FRACTION * len(split):
        owns_class &= sizes > _VAL_FRACTION * len(split)
    return owns_class | (sizes > _MAX_GROUP_FRACTION * len(split))


def _assign_scenes(
    split: Split, scenes: np.ndarray, priorities: np.ndarray, is_cut: np.ndarray
) -> np.ndarray:
    """Each scene in the mask `is_cut` is cut into runs of consecutive images; the last are val."""
    groups, priorities = scenes.astype(np.int64), priorities.copy()
    if (in_cut_scene := is_cut[scenes]).any():
        indices = np.flatnonzero(in_cut_scene)
        copies = group_copies(split.select(in_cut_scene), scenes[indices])
        copies = similarity.find_first_members(copies)
        order = np.lexsort((copies, scenes[indices]))  # copies follow their first member
        indices, copies = indices[order], copies[order]
        sorted_scenes = scenes[indices]
        _, first_positions, inverse = np.unique(copies, return_index=True, return_inverse=True)
        offsets = first_positions[inverse] - np.searchsorted(sorted_scenes, sorted_scenes)
        runs = (offsets * _RUN_COUNT // np.bincount(scenes)[sorted_scenes]).clip(0)
        groups[indices] = len(split) + sorted_scenes * _RUN_COUNT + runs
        priorities[indices] = 1 - (runs + 0.5) / _RUN_COUNT
    _, first_indices, groups = np.unique(groups, return_index=True, return_inverse=True)
    return _Assignment(split, groups, priorities[first_indices]).choose_groups(balance=True)


class _Assignment:
    """Each group's side, and for each class the number of groups that have it on each side."""

    def __init__(self, split: Split, groups: np.ndarray, priorities: np.ndarray) -> None:
        self.groups, self.priorities, self.sizes = groups, priorities, np.bincount(groups)
        self.in_val = priorities < _VAL_FRACTION
        self.val_size = int(self.sizes[self.in_val].sum())
        pairs = groups[split.image_indices[~split.crowd]], split.labels[~split.crowd]
        shape = len(priorities), split.labels.max(initial=0) + 1
        incidence = csr_array((np.ones(len(pairs[0]), bool), pairs), shape)
        self.group_classes = np.split(incidence.indices, incidence.indptr[1:-1])
        by_class = incidence.tocsc()
        self.class_groups = np.split(by_class.indices, by_class.indptr[1:-1])
        self.totals = np.diff(by_class.indptr)
        self.val_counts = self.in_val.astype(np.int64) @ incidence

    def choose_groups(self, balance: bool) -> np.ndarray:
        """Return the images' val mask. A class in two or more groups is put on both sides."""
        rarest_first = np.argsort(self.totals, kind="stable")
        for label in rarest_first:
            if 0 < self.totals[label] == self.val_counts[label]:
                self._move_group(
                    self._select_group(label, -self.priorities[self.class_groups[label]], 2)
                )
        if balance:
            self._balance_sides()
        for label in rarest_first:
            if self.totals[label] > 1 and not self.val_counts[label]:
                group = self._select_group(label, self.priorities[self.class_groups[label]], 1)
                fits = self.val_size + self.sizes[group] <= _MAX_VAL_FRACTION * len(self.groups)
                if self.sizes[group] == 1 or (fits and not self._is_last_on_side(group, 1)):
                    self._move_group(group)
        if not balance and len(self.groups) > 1 and not self.val_size:
            self._move_group(self.priorities.argmin())
        return self.in_val[self.groups]

    def _balance_sides(self) -> None:
        """Correct the error in val's size that groups cause: move large ones out, then any in.

        That of single images is small, and left alone so that new images move no others.
        """
        is_single = self.sizes == 1
        target = (is_single & self.in_val).sum() + _VAL_FRACTION * self.sizes[~is_single].sum()
        tolerance = _VAL_FRACTION_TOLERANCE * len(self.groups)
        largest_first = np.lexsort((-self.priorities, -self.sizes))
        for group in largest_first[self.in_val[largest_first]]:
            if self.val_size - target > max(tolerance, self.sizes[group] / 2):
                self._move_group(group)
        by_priority = np.argsort(self.priorities, kind="stable")
        for group in by_priority[~self.in_val[by_priority]]:
            is_closer = target - self.val_size > max(tolerance, self.sizes[group] / 2)
            if is_closer and not self._is_last_on_side(group, 1):
                self._move_group(group)

    def _select_group(self, label: int, sort_keys: np.ndarray, min_count: int) -> int:
        """The smallest group with `label` whose move costs no class a side, else the smallest."""
        groups = self.class_groups[label]
        groups = groups[np.lexsort((sort_keys, self.sizes[groups]))]
        return next((g for g in groups if not self._is_last_on_side(g, min_count)), groups[0])

    def _is_last_on_side(self, group: int, min_count: int) -> bool:
        """Whether `group` is alone on its side for a class in `min_count` or more groups."""
        labels = self.group_classes[group]
        totals, val_counts = self.totals[labels], self.val_counts[labels]
        side_counts = val_counts if self.in_val[group] else totals - val_counts
        return bool(((side_counts == 1) & (totals >= min_count)).any())

    def _move_group(self, group: int | np.integer) -> None:
        self.in_val[group] ^= True
        sign = 1 if self.in_val[group] else -1
        self.val_counts[self.group_classes[group]] += sign
        self.val_size += sign * int(self.sizes[group])


def _get_hash_key(name: str) -> str:
    # Without directories such as `images`, so that a dataset splits alike in every format.
    parts = [*get_user_directories(name), name.rpartition("/")[2]]
    return unicodedata.normalize("NFC", "/".join(parts))


def _hash_to_fraction(key: str) -> float:
    digest = hashlib.sha256(key.encode(errors="surrogatepass")).digest()
    return int.from_bytes(digest[:8], "big") / 2**64


def _get_natural_key(key: str) -> tuple[str, str]:
    """Sorts `frame2` before `frame10`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), key), key
