"""Methods. Nothing here imports `data` or `scoring`, so nothing here can reach node truth."""
