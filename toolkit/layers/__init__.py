"""Layer archives in the store, and the steps that make them."""
