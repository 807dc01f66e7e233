"""The packs, schemas and templates that ship with Rulebinder."""
