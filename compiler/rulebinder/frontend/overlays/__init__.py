"""Lays packs over one another."""
