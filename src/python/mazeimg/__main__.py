"""Runs the mazeimg command that the package carries."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn


def main() -> NoReturn:
    # Python ignores it, and the command would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(Path(__file__).with_name("lib") / "mazeimg", ["mazeimg", *sys.argv[1:]])


if __name__ == "__main__":
    main()
