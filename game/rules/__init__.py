"""The rules of each game, with no player and no screen.

Glossary
    deck      the 52 cards in dealt order
    slot      one spot of the tableau, numbered row by row from the top
    pile      the stock, the waste or the foundation
    place     a slot or a pile: anything a player can touch
    exposed   a slot whose card has no other card lying on it
    child     a card that lies on another, its parent
    reserve   the stock and the waste together
    move      the places that the player touches, in order
"""
