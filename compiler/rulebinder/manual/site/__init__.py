"""The reference as a static web site."""
