"""The language server: the compiler run again on each edit, and what an editor asks of the result."""
