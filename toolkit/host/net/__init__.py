"""Everything that reaches a package mirror or a data host."""
