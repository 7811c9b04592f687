"""The figures of docs/performance.md: `make bench`, or `make bench ONLY="start input"`."""
