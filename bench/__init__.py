"""`make bench`: the toolkit beside the usual way, in one run on one machine."""
