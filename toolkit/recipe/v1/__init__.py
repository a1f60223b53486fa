"""Recipe 1: how locked packages become an image. It is released, and so frozen.

This package uses the standard library alone and runs in two places: on the host, where it streams conda packages and
wheels into layers, and on the base image's Python, where it runs dpkg and install scripts. `toolkit build` and the
exported Dockerfile both use it, which is why their images hold the same files.
"""

# The time of every file: 2 January 1980, the first whole day that a zip archive can hold in any time zone.
EPOCH = 315619200

SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


class RecipeError(Exception):
    """A package that cannot be installed as it is."""
