"""Runs generated code: examples, scripts and coverage."""
