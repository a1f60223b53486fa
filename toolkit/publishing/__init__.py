"""Publishing a verified image, with its attestations."""
