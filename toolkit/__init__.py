"""Locked, reproducible and verified images for GTN-bench and IWC-bench tasks.

The command line and the file formats are the public interface. Every module below this one is internal.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
