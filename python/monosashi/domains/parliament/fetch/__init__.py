"""Filling a data folder from the sites that publish the records of the Diet."""
