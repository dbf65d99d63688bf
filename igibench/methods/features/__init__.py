"""Node features that a method computes for itself."""
