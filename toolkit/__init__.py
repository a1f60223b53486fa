"""Locked, reproducible and verified images for GTN-bench and IWC-bench tasks.

The command line, the file formats and `toolkit.api` are the public interface. Every other module is internal.
"""

__version__ = "0.2.0"
__all__ = ["__version__"]
