import json

from PIL import Image

from fcos_ext.runs.train_config import TrainRequest, resolve_config


def resolve_for_data(directory, **request):
    return resolve_config(TrainRequest(data=directory and str(directory), device="cpu", **request))[
        0
    ]


def get_transform(cfg, transform_type, phase="train"):
    pipeline = cfg[f"{phase}_dataloader"].dataset.pipeline
    return next(transform for transform in pipeline if transform.type == transform_type)


def write_dataset(directory, *groups):
    """Each group is a count of blank images, their size, and the sizes of each one's boxes."""
    images, annotations = [], []
    for count, (width, height), boxes in groups:
        for _ in range(count):
            image_id = len(images) + 1
            images.append(
                dict(id=image_id, file_name=f"{image_id}.png", width=width, height=height)
            )
            for offset, box in enumerate(boxes):
                item = dict(image_id=image_id, category_id=1, bbox=[offset, offset, *box])
                annotations.append(dict(item, id=len(annotations) + 1))
    for split, subset in (("train", images), ("val", images[:1])):
        (directory / split).mkdir(parents=True)
        for image in subset:
            level = image["id"] + (split == "val") * 200
            pixels = Image.new("L", (image["width"], image["height"]), level)
            pixels.save(directory / split / image["file_name"])
        kept = [item for item in annotations if item["image_id"] <= len(subset)]
        document = dict(images=subset, annotations=kept, categories=[dict(id=1, name="thing")])
        (directory / f"{split}.json").write_text(json.dumps(document))
    return directory
