"""Parts of neural methods: sparse operations, layers, encoders, readouts and the one trainer."""
