"""What runs beside Inspect."""
