"""What the boot script (static/boot/) tells Python, and is told."""

from js import cairnBoot

from game.deals.deal import Deal, Kind, numbered_deal

STORAGE_PREFIX: str = cairnBoot.storagePrefix
IS_FRAMED: bool = cairnBoot.isFramed


def painted_deals() -> dict[str, Deal]:
    numbers = cairnBoot.paintedDeals.to_py()
    return {game: numbered_deal(int(number), Kind.EASY) for game, number in numbers.items()}


def linked_deal() -> str:
    """The boot script's name for the deal in the present address."""
    return str(cairnBoot.linkedDeal())


def show_board(game: str) -> None:
    cairnBoot.showBoard(game)


def hand_over() -> None:
    """Input that came early is played now."""
    cairnBoot.handOver()
