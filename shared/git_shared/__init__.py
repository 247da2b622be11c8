"""What the three commands stand on."""

__version__ = "0.1.0"
