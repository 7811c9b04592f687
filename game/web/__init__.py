"""The DOM adapter: the only code that knows the browser. `main` wires its parts together."""
