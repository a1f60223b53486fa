"""What the process behind `warm.py` does once, before it forks."""

import gc
import importlib
import pkgutil
from pathlib import Path

from toolkit import operations
from toolkit.core.validation import Model
from toolkit.model.catalogue.catalogue import load_catalogue

for name in ("toolkit.cli", "toolkit.locking.locker", "gxformat2.normalized", "galaxy.tool_util.verify.asserts"):
    importlib.import_module(name)
for module in pkgutil.iter_modules(operations.__path__, "toolkit.operations."):
    importlib.import_module(module.name)
models = [Model]
for model in models:
    model.model_rebuild()
    models += model.__subclasses__()
load_catalogue(Path("/nowhere")).find("cat1")
gc.freeze()
