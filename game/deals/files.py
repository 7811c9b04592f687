from game.deals.inputs import decode as decode
