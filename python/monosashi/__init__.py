"""Monosashi (ものさし): a metrics warehouse whose numbers lead back to their evidence."""

__version__ = "0.1.0"
