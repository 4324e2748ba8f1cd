"""The version. `make header` generates this file with clinch.h. BSD-3-Clause."""

# fmt: off
__version__ = "1.1.0"
