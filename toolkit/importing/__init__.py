"""Making tasks from what people have: workflows, GTN-bench folders and conda environments."""
