"""The rules of each game, with no player and no screen. docs/architecture.md has the glossary."""
