"""Classes, and all that is set for them."""
