"""Long runs and speed ratios. Run each with `.venv/bin/python -m benchmarks.NAME`.

Every one takes `--size`: 1 is the full run and the default, 0.1 about a tenth of it, and 0 the
smallest, which shows only that it still works. Figures go to stdout, and progress to stderr.
"""
