"""Holds trees of YAML to the JSON Schemas."""
