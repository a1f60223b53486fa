"""The OCI distribution API. The toolkit talks to registries itself, so every engine behaves alike."""
