"""A player at a table, with no browser.

Data goes one way: a gesture or command changes the `Session`, and `view` describes the result.

Glossary
    game      TriPeaks or Pyramid
    match     one deal being played, with its history; what a save holds
    table     the match in front of the player, with the selection, hint and message
    replay    a review or a solution, shown on the table without touching the match
    record    one versioned JSON object in storage
"""
