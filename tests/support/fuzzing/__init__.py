"""Makes packs at random, for test_fuzz.py. Each maker takes a `random.Random`, which Hypothesis supplies."""
