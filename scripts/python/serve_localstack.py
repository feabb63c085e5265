"""Runs LocalStack until it is told to stop, or the program that started it has gone."""

import os
import signal
import sys
import threading
import warnings

import typing_extensions
from localstack.runtime.main import main


def end_with_parent() -> None:
    """Standard input closes when the parent ends, even if that was killed."""
    while os.read(sys.stdin.fileno(), 1):
        pass
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    # LocalStack imports this from a module that has it only since Python 3.13.
    vars(warnings).setdefault("deprecated", typing_extensions.deprecated)
    # Ctrl-C must not reach this session: a run first takes in its calls in flight.
    os.setsid()
    threading.Thread(target=end_with_parent, daemon=True).start()
    main()
