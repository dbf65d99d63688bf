"""Running methods on datasets: `evaluate`, its workers and cache, and `Results`."""
