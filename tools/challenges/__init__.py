"""Makes the list of daily challenges. docs/challenges.md says how they are chosen."""
