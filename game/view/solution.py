from game.view.replay import RANK_KEYS

__all__ = ["RANK_KEYS"]
