"""The challenges in which students teach a learner by playing it."""
