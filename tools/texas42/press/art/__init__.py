"""Pictures: drawn tiles, a club's logo and color, and the files that pages link to."""
