"""Writes the model as a Python package."""
