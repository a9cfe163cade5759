from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def threads():
    with ThreadPoolExecutor(20) as pool:
        yield pool
