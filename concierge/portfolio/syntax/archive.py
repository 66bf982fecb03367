"""Zip files, opened only once it is known what they expand to."""

import io
import zipfile
from collections.abc import Callable

from concierge.portfolio.limits import FILES, MEGABYTE, UNZIPPED_BYTES, Unreadable


def unzip(data: bytes, wanted: Callable[[str], bool], most: int = UNZIPPED_BYTES) -> dict[str, bytes]:
    """The wanted members, by name. Nothing is written to disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if wanted(member.filename)]
            if len(members) > FILES or sum(member.file_size for member in members) > most:
                raise Unreadable(f"the file expands to over {most // MEGABYTE} MB. Save a smaller one.")
            # Reading by the declared size stops a member that understates it.
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except Unreadable:
        raise
    except Exception as error:  # each decompressor has errors of its own
        raise Unreadable(
            "the file is damaged, locked with a password or not what its name says. Save it again."
        ) from error
