"""Exact solvers, which see every card. docs/solver.md explains the method."""
