"""The benchmark: `make bench`, or `make bench PARTS="counting build"`."""
