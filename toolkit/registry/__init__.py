"""Publishing to and pulling from OCI registries. The toolkit talks to them itself, so every engine behaves alike."""
