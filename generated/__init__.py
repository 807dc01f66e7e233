"""Rules compiled by Rulebinder."""
