"""Recipe 2: each layer is a function of its own packages, and what install scripts write lies in layers of its own.

Like recipe 1, it uses the standard library alone, on the host and in the image. What it does as recipe 1 does, it takes
from there, since that cannot change.
"""
