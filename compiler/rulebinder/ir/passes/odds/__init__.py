"""The passes that make a program which the odds engine can run down every way that the dice fall."""
