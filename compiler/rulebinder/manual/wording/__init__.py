"""Checked expressions and steps in plain words."""
