"""The screens of the tester challenge."""
