from game.deals.inputs import read_house_rules as read_house_rules
