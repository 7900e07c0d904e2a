"""All that touches pixels, files and the outside."""
