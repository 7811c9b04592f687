import pytest

from tools.harness.memory_storage import MemoryStorage


@pytest.fixture
def storage():
    return MemoryStorage()
