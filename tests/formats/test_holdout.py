"""A generated val split shares no scene with train."""

import json
from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageEnhance

from fcos_ext.formats import holdout, similarity
from fcos_ext.formats.dataset import Dataset
from fcos_ext.formats.records import Split
from tests.formats.writers import build_coco_document, write_text

BOX = [("cat", 10, 10, 40, 40)]


def draw_scene(seed):
    blocks = np.random.default_rng(seed).integers(0, 256, (8, 8, 3), np.uint8)
    return Image.fromarray(blocks).resize((160, 80))


def draw_frame(scene_seed, frame_index):
    image = draw_scene(scene_seed)
    image.paste(draw_scene(999).resize((30, 30)), (frame_index % 120, 20))
    return image


def write_dataset(root, images, get_boxes=lambda name: BOX):
    root.mkdir(parents=True)
    for name, image in images.items():
        image.save(root / name)
    document = build_coco_document({name: get_boxes(name) for name in images})
    write_text(root / "labels.json", json.dumps(document))
    return root


def assert_groups_are_intact(dataset, groups):
    train, val = (dataset.get_split(name).names for name in ("train", "val"))
    assert not {groups[name] for name in train} & {groups[name] for name in val}
    assert 0.14 <= len(val) / len(groups) <= 0.26


def build_split(thumbnails, labels):
    """One box in each image, and no files."""
    count = len(labels)
    return Split(
        root="/d",
        names=[f"{index}.jpg" for index in range(count)],
        ids=np.arange(count),
        sizes=np.full((count, 2), 10),
        digests=np.arange(count) + 1,
        thumbnails=thumbnails,
        image_indices=np.arange(count),
        boxes=np.zeros((count, 4)),
        labels=labels,
        crowd=np.zeros(count, bool),
        areas=np.ones(count),
    )


def test_clips_numbered_straight_through_stay_intact(tmp_path):
    images = {f"{index}.jpg": draw_frame(index // 8, index % 8 * 4) for index in range(96)}
    dataset = Dataset(write_dataset(tmp_path / "d", images))
    assert_groups_are_intact(dataset, {name: int(name[:-4]) // 8 for name in images})


def test_flipped_rotated_recolored_and_resized_copies_stay_together(tmp_path):
    augmentations = [
        lambda image: image,
        lambda image: image.transpose(Image.Transpose.FLIP_LEFT_RIGHT).convert("L"),
        lambda image: ImageEnhance.Brightness(image).enhance(0.3).rotate(180),
        lambda image: image.transpose(Image.Transpose.ROTATE_90).resize((320, 160)),
    ]
    # More than one block of images, in an order that separates the copies.
    images = {f"{n}.jpg": augmentations[n // 100](draw_scene(n % 100)) for n in range(400)}
    dataset = Dataset(write_dataset(tmp_path / "d", images))
    assert_groups_are_intact(dataset, {name: int(name[:-4]) % 100 for name in images})


@pytest.mark.parametrize(
    "pattern",
    ["p{}_jpg.rf.{}f.jpg", "p{}_aug{}.jpg", "IMG_{}_MOV-{}_jpg.rf.0a.jpg", "clip{}_frame{}.jpg"],
)
def test_names_of_one_source_stay_together_whatever_their_pixels(pattern, tmp_path):
    groups = {pattern.format(index // 3, index % 3): index // 3 for index in range(60)}
    images = {name: draw_scene(seed) for seed, name in enumerate(groups)}
    assert_groups_are_intact(Dataset(write_dataset(tmp_path / "d", images)), groups)


@pytest.mark.parametrize("encoding", ["thermal", "transparent"])
def test_copies_are_found_in_deep_and_transparent_images(encoding, tmp_path):
    def encode_image(index):
        gray = np.asarray(draw_frame(index % 20, index).convert("L"))
        thermal = gray.astype(np.uint16) + 29_450
        return Image.fromarray(
            thermal if encoding == "thermal" else np.dstack([0 * gray] * 3 + [gray])
        )

    images = {f"{index}.png": encode_image(index) for index in range(40)}
    dataset = Dataset(write_dataset(tmp_path / "d", images))
    assert_groups_are_intact(dataset, {name: int(name[:-4]) % 20 for name in images})


def test_fixed_camera_holds_out_its_last_frames(tmp_path):
    images = {f"{index}.jpg": draw_frame(0, index) for index in range(100)}
    images["100.jpg"] = images["3.jpg"]
    val = Dataset(write_dataset(tmp_path / "d", images)).get_split("val")
    assert val.names == [f"{index}.jpg" for index in range(80, 100)]


def test_scenes_with_a_class_each_are_cut_into_runs():
    scenes = np.random.default_rng(0).integers(0, 256, (10, 16, 16), np.uint8)
    thumbnails = np.concatenate([scenes.repeat(20, axis=0), np.zeros((9, 16, 16), np.uint8)])
    split = build_split(thumbnails, np.arange(209) // 20)
    in_val = holdout.select_val_images(split, "/d", group_holdout=True)
    assert Counter(split.labels[:200][in_val[:200]].tolist()) == dict.fromkeys(range(10), 4)


def test_split_ignores_the_order_of_the_label_file_and_check_images(tmp_path):
    images = {f"{index}.jpg": draw_frame(index // 4, index % 4) for index in range(60)}
    first = Dataset(write_dataset(tmp_path / "a", images))
    second = Dataset(
        write_dataset(tmp_path / "b", dict(reversed(images.items()))), check_images=False
    )
    assert first.get_split("val").names == second.get_split("val").names[::-1]


def test_ungrouped_split_is_the_one_that_stored_runs_used():
    labels = np.minimum(np.arange(40) // 2, 5)
    split = build_split(np.zeros((40, 16, 16), np.uint8), labels)
    in_val = holdout.select_val_images(split, "/d", group_holdout=False)
    assert np.flatnonzero(in_val).tolist() == [0, 2, 5, 6, 8, 19, 26, 34, 35, 36, 38]
    assert split.compute_fingerprint() == "8812e05226d5ccee"


def test_copies_in_two_joined_datasets_are_on_one_side(tmp_path):
    parts = [
        write_dataset(tmp_path / part, {f"{part}{n}.jpg": draw_scene(n) for n in range(40)})
        for part in "xy"
    ]
    groups = {f"{part}/{part}{n}.jpg": n for part in "xy" for n in range(40)}
    assert_groups_are_intact(Dataset(parts), groups)


def test_work_is_linear_in_images_and_classes(monkeypatch):
    counts = Counter()
    compute_gradients, is_last = similarity._compute_gradients, holdout._Assignment._is_last_on_side
    monkeypatch.setattr(
        similarity,
        "_compute_gradients",
        lambda pixels: counts.update(pairs=len(pixels) ** 2) or compute_gradients(pixels),
    )
    monkeypatch.setattr(
        holdout._Assignment, "_is_last_on_side", lambda *a: counts.update(checks=1) or is_last(*a)
    )
    totals = []
    for count in (300, 2400):
        thumbnails = np.random.default_rng(0).integers(0, 256, (count, 16, 16), np.uint8)
        split = build_split(thumbnails, np.arange(count) // 5)
        in_val = holdout.select_val_images(split, "/d", group_holdout=True)
        assert set(split.labels[in_val]) == set(split.labels[~in_val]) == set(split.labels)
        totals.append(counts.copy())
        counts.clear()
    assert all(totals[1][key] < 12 * totals[0][key] for key in ("pairs", "checks"))


def test_object_that_moved_before_a_fixed_camera_is_no_duplicate(tmp_path):
    images = {f"{x}.jpg": draw_scene(0) for x in (10, 11, 60)}
    root = write_dataset(
        tmp_path / "d", images, lambda name: [("cat", int(name[:2]), 9, int(name[:2]) + 5, 14)]
    )
    assert similarity.group_duplicates(Dataset(root).get_split("all")).tolist() == [0, 0, 1]


def test_check_reports_duplicates_across_given_splits(tmp_path, fcos):
    train = {"a.jpg": draw_scene(0), "b.jpg": draw_scene(1), "c_jpg.rf.1.jpg": draw_scene(2)}
    val = {
        "same.jpg": draw_scene(0),
        "mirrored.png": draw_scene(1).transpose(Image.Transpose.FLIP_LEFT_RIGHT),
        "c_jpg.rf.2.jpg": draw_scene(3),
        "b.jpg": draw_scene(4),
    }
    write_dataset(tmp_path / "d/train", train)
    write_dataset(tmp_path / "d/val", val)
    identical, similar = fcos("check", "d").split("in both train and val")[1].split("near-dup")
    assert "(1):\n  same.jpg (as a.jpg)" in identical
    assert "(2):\n  mirrored.png (as b.jpg)\n  c_jpg.rf.2.jpg (as c_jpg.rf.1.jpg)" in similar
