"""What is on the screen, as a value. A turn works on its own copy until it is committed."""

from dataclasses import dataclass, replace

from concierge.events import Panel, Role, Screen, Tour

_REMEMBERED_SCREENS = 20


@dataclass(frozen=True, slots=True)
class Stage:
    screen: Screen | None = None
    earlier: tuple[Screen, ...] = ()  # oldest first
    tour: Tour | None = None
    role: Role | None = None  # the vacancy that this visitor has described

    def showing(self, screen: Screen) -> "Stage":
        """Lighting another passage of the same panel, or choosing among offers, is no step to go back to."""
        current = self.screen
        if (
            current is None
            or current.panel is Panel.OFFERS
            or (current.panel, current.ids) == (screen.panel, screen.ids)
        ):
            return replace(self, screen=screen)
        return replace(self, screen=screen, earlier=(*self.earlier, current)[-_REMEMBERED_SCREENS:])

    def back(self) -> "Stage":
        return replace(self, screen=self.earlier[-1], earlier=self.earlier[:-1]) if self.earlier else self
