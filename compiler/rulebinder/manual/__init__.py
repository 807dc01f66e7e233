"""The rules in words, as Markdown and as a web site."""
