import pytest

from concierge import paths
from concierge.portfolio.reading import read_portfolio
from concierge.search.models import SearchModels


@pytest.fixture(scope="session")
def models():
    return SearchModels.load()


@pytest.fixture(scope="session")
def sample():
    return read_portfolio(paths.sample_folder())
