"""What the tests and the benchmarks both use: browsers, a server, players and plain searches."""
