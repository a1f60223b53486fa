"""What the tests of locks share."""

from toolkit.core.validation import dump_record
from toolkit.model.records.image import read_image_record


def versions(project, task_id):
    return {name: package["version"] for name, package in project.packages_of(task_id).items()}


def output_of(engine, image, *command):
    return engine.containers.run(image, list(command), remove=True, network_mode="none").decode().strip()


def record_layer(project, task_id, number, **values):
    """Give image.json another layer, as if a build had recorded it."""
    path = project.root / "lockfiles" / task_id / "image.json"
    record = read_image_record(path)
    layers = list(record.layers)
    layers[number] = layers[number].model_copy(update=values)
    path.write_text(dump_record(record.model_copy(update={"layers": tuple(layers)}).sealed()))
