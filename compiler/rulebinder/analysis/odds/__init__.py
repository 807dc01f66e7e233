"""The exact distribution of a script, from running the generated code over every way that the dice can fall."""
