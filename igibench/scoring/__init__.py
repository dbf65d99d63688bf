"""Metrics and the `Evaluator`. NumPy is all that they need."""
