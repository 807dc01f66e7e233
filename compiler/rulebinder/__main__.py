import os
import sys

# `python -m` looks for modules in the working folder first, and that may be a stranger's pack.
if not sys.flags.safe_path and sys.path[0] in ("", os.getcwd()):
    del sys.path[0]

from .cli import main

main(prog_name="rulebinder")
