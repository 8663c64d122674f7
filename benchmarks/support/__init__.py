"""What the benchmarks share: their size and progress, scripted crowds, and baselines."""
