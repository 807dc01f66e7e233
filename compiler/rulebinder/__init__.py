"""Rulebinder compiles tabletop rules written as YAML into typed Python and a reference manual."""
