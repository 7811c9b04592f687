"""Makes the static site: `make build`."""
