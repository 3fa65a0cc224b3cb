"""The use cases, a transaction each."""
