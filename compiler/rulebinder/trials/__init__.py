"""The checks that need generated code to run: of constants, and of constraints."""
