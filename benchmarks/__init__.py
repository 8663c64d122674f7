"""Long runs and speed ratios. Run each with `.venv/bin/python -m benchmarks.NAME`."""
