import pytest

from tests.support.memory_storage import MemoryStorage


@pytest.fixture
def storage():
    return MemoryStorage()
