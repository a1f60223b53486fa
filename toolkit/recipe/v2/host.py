"""What the toolkit calls on the host. `toolkit.recipe.Recipe` describes it."""

from pathlib import Path

from ..v1 import RecipeError
from ..v1.image import image_config, image_labels
from ..v1.snapshot import MOUNTED_AT
from .base import image_variables
from .plan import layer_inputs
from .streamed import write_layer

FOLDER = Path(__file__).parent
PACKAGE_ABSENT = 75  # the exit status of a step that needs the file of a package whose layer was made before

__all__ = [
    "FOLDER",
    "MOUNTED_AT",
    "RecipeError",
    "image_config",
    "image_labels",
    "image_variables",
    "layer_inputs",
    "write_layer",
]
