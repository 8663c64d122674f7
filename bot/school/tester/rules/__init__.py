"""The tester challenge: Nim programs of our own, most with one fault, and how they are marked."""
