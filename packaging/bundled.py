"""The bundle's entry point. It has no Python to start, so it is its own child process too."""

import sys

from concierge.speaking import system_voice

if sys.argv[1:2] == [system_voice.CHILD_FLAG]:
    system_voice.render(*sys.argv[2:])
elif sys.argv[1:2] == ["--try-cuda"]:
    from concierge.listening.loading import try_cuda  # slow to import

    try_cuda(sys.argv[2])
else:
    from concierge.cli.main import main

    main()
