"""This machine and the network: the store, mirrors, programs, the engine and registries."""
