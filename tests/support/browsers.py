"""Finds Chromium. Run as a script, it fails if there is none."""

import os
import shutil
import sys

NAMES = ("chromium", "google-chrome", "chromium-browser")


def chromium():
    chosen = os.environ.get("RULEBINDER_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)


if __name__ == "__main__":
    sys.exit(chromium() is None)
