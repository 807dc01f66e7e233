"""One host plays every bundled game at random, and the tests examine its record."""
