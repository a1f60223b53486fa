"""Level 1 reads a task's files. Level 2 runs its reference in the image, and checks what that wrote."""
