"""How tightly Python's operators bind, loosest first."""

CHOICE, OR, AND, NOT, COMPARISON, UNION, SUM, PRODUCT, SIGN, ATOM = range(10)
Code = tuple[str, int]
"""Text, and how tightly it binds."""
