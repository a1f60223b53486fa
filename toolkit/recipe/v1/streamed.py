"""Layers that need no container: conda packages and wheels, straight from their archives."""

import configparser
import zipfile
import zlib
from collections.abc import Callable

from . import RecipeError
from .conda import conda_files
from .plan import PlanLayer
from .python import wheel_files
from .tarstream import TarWriter

_MALFORMED = (RecipeError, zipfile.BadZipFile, zlib.error, configparser.Error, EOFError, ValueError, KeyError)


def write_layer(layer: PlanLayer, packages: str, write: Callable[[bytes], object]) -> str:
    """Write the layer as a tar archive and return its sha256."""
    environment = layer["environment"]
    if environment is None:
        raise RecipeError(f"the layer {layer['name']} names no environment")
    archive = TarWriter(write)
    for package in layer["packages"]:
        file = f"{packages}/{package['file']}"
        try:
            if layer["source"] == "conda":
                archive.add_all(conda_files(file, package, environment))
            else:
                archive.add_all(wheel_files(file, environment))
        except _MALFORMED as error:
            raise RecipeError(f"{package['name']} {package['version']} cannot be installed: {error}") from None
    return archive.close()
