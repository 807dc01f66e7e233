"""Text to model: reading, schemas, overlays, syntax and checking, in that order."""
