from game.deals.inputs import DealError as DealError
