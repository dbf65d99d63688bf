"""`auto`: experts in which node classes generate the label, and a judge of their fit."""
