"""The tool that opens the message form."""

from concierge.events import MessageFormChanged
from concierge.tools.tool import Report, Tool
from concierge.tools.toolbox import Toolbox


class LeaveMessage(Tool[None]):
    """Open the form in which the visitor can leave the owner a message. Nothing is stored until they confirm."""

    name = "leave_message"
    doing = "Opening the message form"

    def run(self, tools: Toolbox) -> Report[None]:
        tools.emit(MessageFormChanged(tools.turn, open=True))
        return Report(
            None, self.doing, "The form is open. Nothing has been sent: the visitor fills it in and confirms it."
        )
