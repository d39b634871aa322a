"""What the tests, the fault runs and the benchmarks share."""
