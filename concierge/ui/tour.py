"""The guided tour's list of stops."""

from PySide6.QtCore import QObject, Slot

from concierge.commands import Commands
from concierge.events import Event, Tour, TourChanged, VisitEnded
from concierge.portfolio.model import Item, Portfolio, PortfolioChanged
from concierge.ui import cards
from concierge.ui.published import Published

_NO_TOUR = Tour((), running=False)


class TourGuide(Published):
    def __init__(self, commands: Commands, parent: QObject) -> None:
        super().__init__(parent)
        self._commands = commands
        self._portfolio = Portfolio()
        self._show(_NO_TOUR)

    def handle(self, event: Event) -> None:
        match event:
            case PortfolioChanged(portfolio):
                self._portfolio = portfolio
                self._show(self._tour)
            case TourChanged(_, tour):
                self._show(tour or _NO_TOUR)
            case VisitEnded():
                self._show(_NO_TOUR)

    @Slot(int)
    def goTo(self, position: int) -> None:
        self._commands.go_to_stop(position)

    @Slot(int)
    def remove(self, position: int) -> None:
        self._commands.remove_stop(position)

    @Slot()
    def end(self) -> None:
        self._commands.end_tour()

    def _show(self, tour: Tour) -> None:
        self._tour = tour
        # A deleted item keeps its place, because the engine counts stops by position.
        items = [self._portfolio.item(each) or Item(each, "", "No longer here") for each in tour.stops]
        self.publish(stops=[cards.tile(item) for item in items], position=tour.position, running=tour.running)
