"""The notice that tells a visitor what they are talking to and where their words go."""

from concierge.keys import hosted_server
from concierge.settings import Settings


def privacy_notice(settings: Settings) -> str:
    days = f"{settings.keep_days} {'day' if settings.keep_days == 1 else 'days'}"
    kept = f"are kept as text for {days}" if settings.log_turns else "are not kept here"
    host = hosted_server(settings)
    sent = f"go to a hosted model at {host}" if host else "never leave this device"
    return f"This is an AI. Your voice is never stored or sent. Questions {kept} and {sent}."
