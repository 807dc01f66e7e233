"""Each pass takes a program and gives another. None changes what it is given."""
