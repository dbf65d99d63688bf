"""Datasets: their content, settings, builders and storage. Loading one imports no torch."""
