"""Finding images that are copies of each other, or that show the same scene.

Each result is an array of group labels, one for each image. Thumbnails are compared in exact
integer arithmetic, so that no result depends on the BLAS or on the order of a sum.
"""

import re
from collections.abc import Hashable, Iterable, Iterator

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from fcos_ext.formats.records import Split
from fcos_ext.formats.tree import normalize_name

# Cosine similarities of the thumbnails' gradients. Unrelated photos are almost always below 0.7.
_SCENE_SIMILARITY = 0.8
_DUPLICATE_SIMILARITY = 0.95
_MAX_OFFSET_DIFFERENCE = 20  # thousandths of the image's side
_BLOCK_SIZE = 256
_TREE_COUNT = 6

# Roboflow names the copies of STEM.EXT as STEM_EXT.rf.HASH; scripts append the augmentation to a
# numbered name. Without the number, as in black_rot_7, the word may be a class.
_COPY_SUFFIX = re.compile(
    r"(_(jpe?g|png|bmp|webp|tiff?))?\.rf\.[0-9a-f]+$"
    r"|(?<=\d)[-_ ](aug|augmented|[hv]?flip|flipped|rot|rotated|copy)[-_ ]?\d*$"
)
_FRAME_NAME = re.compile(r"(.*(?:frame|[._](?:mp4|mov|avi|mkv|webm)))[-_ ]?\d+")


def group_by_digest(split: Split) -> np.ndarray:
    """Group the identical files of `split`."""
    return _group_by_key(digest or None for digest in split.digests.tolist())


def group_by_source_name(split: Split) -> np.ndarray:
    """Group the identical files of `split`, and those that are named as copies of one source."""
    return merge_groups(group_by_digest(split), _group_by_key(map(_get_source_name, split.names)))


def group_roboflow_copies(names: Iterable[str]) -> np.ndarray:
    """Group the Roboflow copies among `names`. Other names may recur across splits by chance."""
    return _group_by_key(_get_source_name(name) if ".rf." in name else None for name in names)


def group_duplicates(split: Split) -> np.ndarray:
    """Group the images of `split` whose pixels and objects are near-identical.

    Pixels alone would match all images of a fixed camera. So the counts of each class must be equal
    too, and the boxes' mean offsets from the center, which flips and rotations keep, must be close.
    """
    class_counts = _group_by_key(np.sort(record.labels).tobytes() for record in split)
    centers = (split.boxes[:, :2] + split.boxes[:, 2:]) / 2 / split.sizes[split.image_indices]
    offsets = np.zeros((len(split), 2), np.int64)
    np.add.at(offsets, split.image_indices, np.sort(abs(centers - 0.5) * 1000).astype(np.int64))
    offsets //= np.diff(split.starts).clip(1)[:, None]
    return _group_by_pixels(split.thumbnails, _DUPLICATE_SIMILARITY, class_counts, offsets)


def group_scenes(split: Split) -> np.ndarray:
    """Group the copies in `split`, the frames of one video, and chains of similar images."""
    frames = (_FRAME_NAME.fullmatch(_get_source_name(name)) for name in split.names)
    return merge_groups(
        group_by_source_name(split),
        _group_by_key(frame and frame[1] for frame in frames),
        _group_by_pixels(split.thumbnails, _SCENE_SIMILARITY, np.zeros(len(split), int)),
    )


def _get_source_name(name: str) -> str:
    """Return the image path `name` without its extension and the suffixes that mark a copy."""
    name, count = normalize_name(name).rpartition(".")[0], 1
    while count:
        name, count = _COPY_SUFFIX.subn("", name)
    return name


def merge_groups(*groupings: np.ndarray) -> np.ndarray:
    """Return the finest grouping that keeps together what any of `groupings` does."""
    indices = np.arange(len(groupings[0]))
    edges = [np.stack([indices, find_first_members(groups)]) for groups in groupings]
    return _find_components(edges, len(indices))


def find_first_members(groups: np.ndarray) -> np.ndarray:
    """Return, for each image, the lowest index that has the same label in `groups`."""
    _, first_indices, inverse = np.unique(groups, return_index=True, return_inverse=True)
    return first_indices[inverse]


def _find_components(edges: list[np.ndarray], node_count: int) -> np.ndarray:
    rows, columns = np.concatenate(edges, axis=1)
    graph = coo_array((np.ones(len(rows), bool), (rows, columns)), (node_count, node_count))
    return connected_components(graph, directed=False)[1]


def _group_by_key(keys: Iterable[Hashable]) -> np.ndarray:
    """Each image whose key is None is a group of its own."""
    first_indices: dict[Hashable, int] = {}
    return np.fromiter(
        (
            index if key is None else first_indices.setdefault(key, index)
            for index, key in enumerate(keys)
        ),
        np.int64,
    )


def _group_by_pixels(
    thumbnails: np.ndarray,
    min_similarity: float,
    keys: np.ndarray,
    offsets: np.ndarray | None = None,
) -> np.ndarray:
    """Connect thumbnails that are similar in any orientation, with equal keys and close offsets."""
    edges = [np.empty((2, 0), np.int64)]
    for block in _generate_blocks(thumbnails):
        _, inverse, key_counts = np.unique(keys[block], return_inverse=True, return_counts=True)
        if not len(block := block[key_counts[inverse] > 1]):
            continue
        pixels = (thumbnails[block] >> 1).astype(np.int8)
        gradients = _compute_gradients(pixels)
        products = np.zeros((len(block), len(block)), np.float32)
        for variant in (pixels, pixels[:, ::-1]):
            for turn_count in range(4):
                rotated = _compute_gradients(np.rot90(variant, turn_count, (1, 2)))
                np.maximum(products, gradients @ rotated.T, out=products)
        squared_norms = (gradients**2).sum(1, np.float64)
        thresholds = min_similarity**2 * np.outer(squared_norms, squared_norms)
        is_similar = np.square(products, dtype=np.float64) > thresholds
        is_similar &= keys[block, None] == keys[block]
        for values in () if offsets is None else offsets[block].T:
            is_similar &= abs(values[:, None] - values) <= _MAX_OFFSET_DIFFERENCE
        # One edge for each image: where all are alike, the pairs would be quadratic.
        components = connected_components(is_similar, directed=False)[1]
        edges.append(np.stack([block, block[find_first_members(components)]]))
    return _find_components(edges, len(thumbnails))


def _compute_gradients(pixels: np.ndarray) -> np.ndarray:
    """Gradients ignore exposure and shading. At 7 bits, their products are exact in float32."""
    gradients = [np.diff(pixels, axis=axis).reshape(len(pixels), -1) for axis in (1, 2)]
    return np.concatenate(gradients, axis=1, dtype=np.float32)


def _generate_blocks(thumbnails: np.ndarray) -> Iterator[np.ndarray]:
    """Yield the sets of indices within which all pairs are compared, in O(N log N) overall.

    They are overlapping ranges, for consecutive frames, and the leaves of random projection trees.
    """
    indices = np.flatnonzero(thumbnails.any((1, 2)))
    for start in range(0, len(indices), _BLOCK_SIZE - 16):
        yield indices[start : start + _BLOCK_SIZE]
    if len(indices) <= _BLOCK_SIZE:
        return
    chunks = np.array_split(thumbnails, len(thumbnails) // 4096 + 1)
    features = np.concatenate([_compute_invariant_features(chunk) for chunk in chunks])
    rng = np.random.RandomState(0)  # unlike Generator's, its stream is frozen across versions
    nodes = [indices] * _TREE_COUNT
    while nodes:
        if len(node := nodes.pop()) <= _BLOCK_SIZE:
            yield node
            continue
        direction = rng.randint(-100, 101, features.shape[1], np.int64)
        nodes += np.array_split(node[np.argsort(features[node] @ direction, kind="stable")], 2)


def _compute_invariant_features(thumbnails: np.ndarray) -> np.ndarray:
    """Magnitudes of low-frequency DCT coefficients: invariant to flips, rotations and contrast."""
    size, frequencies = thumbnails.shape[1], np.arange(6)
    basis = np.rint(64 * np.cos(np.pi * np.outer(frequencies, np.arange(size) + 0.5) / size))
    spectra = np.abs(basis @ thumbnails @ basis.T).astype(np.int64)
    rows, columns = np.triu_indices(len(frequencies))
    features = (spectra[:, rows, columns] + spectra[:, columns, rows]) * (rows + columns)
    return features * 4096 // (features.sum(1, keepdims=True) + 1)
