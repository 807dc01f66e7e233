"""Runs examples and scripts, and measures coverage."""
