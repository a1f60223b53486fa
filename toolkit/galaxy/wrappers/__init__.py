"""Galaxy's tool wrappers: finding, fetching and pinning them."""
