"""The lowered form: a checked pack as plain functions and tables, with everything that the language implies spelt out.

`lowering/` makes it from the model, and `passes/` each take one and give another. `variants.py` lists the passes that
make each kind of program: for play, for explanations, for coverage and for odds.
"""
