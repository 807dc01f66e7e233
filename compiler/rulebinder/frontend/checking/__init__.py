"""Checks names, types and effects, and builds the model."""
