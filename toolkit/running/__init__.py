"""Running an agent in a task's image, and recording what it did."""
