"""Turns files into trees of text that remember where they were written."""
