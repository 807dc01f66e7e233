"""Writes the model as a reference manual."""
