"""Parses expressions and one-line steps."""
