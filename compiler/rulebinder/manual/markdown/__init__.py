"""The stat blocks as Markdown pages."""
