"""The Your data page: read a file, train a city, and keep or delete it."""
