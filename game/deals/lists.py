"""The lists in data/: deals for each level, puzzles and challenges. tools/ makes them."""

from pkgutil import get_data


def read_list(name: str) -> list[str]:
    """The lines of data/NAME.txt. In the browser, that is inside an archive."""
    data = get_data(__name__, f"data/{name}.txt")
    assert data
    return data.decode().splitlines()
