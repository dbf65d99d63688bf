"""From a user's own labelled graphs to the nodes that matter.

The package is not called `identify`: importing it would then replace `igibench.identify`.
"""
