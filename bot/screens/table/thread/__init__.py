"""The messages of a table's story thread."""
