"""What the toolkit calls on the host. `toolkit.recipe.Recipe` describes it."""

from pathlib import Path

from . import RecipeError
from .image import image_config, image_labels, image_variables
from .plan import layer_inputs
from .seed import write_seed
from .snapshot import MOUNTED_AT
from .streamed import write_layer

FOLDER = Path(__file__).parent

__all__ = [
    "FOLDER",
    "MOUNTED_AT",
    "RecipeError",
    "image_config",
    "image_labels",
    "image_variables",
    "layer_inputs",
    "write_layer",
    "write_seed",
]
