"""The portfolio and its index, kept in step with the files."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from concierge.app.background import in_background, keep_trying
from concierge.brains.builtin.brain import BuiltinBrain
from concierge.events import Emit, Notice, StartersChanged, UserError
from concierge.portfolio.live import LivePortfolio
from concierge.portfolio.model import Portfolio, PortfolioChanged
from concierge.search.index import Index
from concierge.search.models import SearchModels

KEYWORDS_MEANWHILE = "Questions are answered by keyword search."
_PATIENCE_SECONDS = 6.0  # how long questions wait for a full index, before keywords alone must do
_NO_PORTFOLIO = "The portfolio could not be opened. The owner can choose it again at the desk."

log = logging.getLogger(__name__)


class Knowledge:
    def __init__(self, brain: BuiltinBrain, emit: Emit, on_index: Callable[[Index], None]) -> None:
        self.portfolio = Portfolio()
        self._brain, self._emit, self._on_index = brain, emit, on_index
        self._live: LivePortfolio | None = None
        self._models: SearchModels | None = None
        self._index: Index | None = None
        self._stale, self._ready, self._has_models = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._wait_until = asyncio.get_running_loop().time() + _PATIENCE_SECONDS
        self._models_due = self._wait_until

    async def index(self) -> Index:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._wait_until):
                await self._ready.wait()
        if self._index and self._index.portfolio is self.portfolio:
            return self._index
        return await in_background(partial(Index, self.portfolio, None))

    async def follow(self, path: Path) -> None:
        """Until cancelled. A drive that is not there yet is waited for."""
        self._expect_change()
        loop = asyncio.get_running_loop()

        def on_change(portfolio: Portfolio) -> None:
            loop.call_soon_threadsafe(lambda: self._take(portfolio, path) if self._live is live else None)

        while True:
            try:
                live = await in_background(partial(LivePortfolio, path, on_change))
                break
            except UserError as error:
                self._emit(Notice("content", str(error), owner_only=True))
                self._emit(Notice("no content", _NO_PORTFOLIO))
                self._take(Portfolio(), path)
                await asyncio.sleep(10)
        for key in ("content", "no content"):
            self._emit(Notice(key, ""))
        self._live = live
        self._take(live.portfolio, path)
        live.start()
        try:
            await asyncio.Future()
        finally:
            self._live = None
            live.stop()

    async def refresh(self) -> None:
        if self._live:
            await in_background(self._live.refresh)

    async def load_models(self) -> None:
        load = partial(SearchModels.load, self._emit)
        self._models = await keep_trying(load, "the search models", KEYWORDS_MEANWHILE, self._emit)
        self._has_models.set()
        if self._live:
            self._stale.set()

    async def keep_index(self) -> None:
        while await self._stale.wait():
            with suppress(TimeoutError):  # the models usually load within a second or two
                async with asyncio.timeout_at(self._models_due):
                    await self._has_models.wait()
            self._stale.clear()
            try:
                await self._rebuild()
            except Exception:
                log.exception("could not index the portfolio")

    async def _rebuild(self) -> None:
        def build(portfolio: Portfolio) -> Index:
            index = Index(portfolio, self._models, self._index)
            self._brain.prepare(index)
            return index

        self._index = index = await in_background(partial(build, self.portfolio))
        if not self._stale.is_set():
            self._ready.set()
            self._emit(StartersChanged(await in_background(partial(self._brain.starters, index))))
            self._on_index(index)

    def _take(self, portfolio: Portfolio, path: Path) -> None:
        self.portfolio = portfolio
        self._expect_change()
        self._stale.set()
        self._emit(PortfolioChanged(portfolio, path))

    def _expect_change(self) -> None:
        self._ready.clear()
        self._wait_until = asyncio.get_running_loop().time() + _PATIENCE_SECONDS
