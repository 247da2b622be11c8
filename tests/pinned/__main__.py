"""Rewrites the pinned outputs: all, or those of the folders named."""

import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

from tests.pinned.samples import FOLDERS, outputs_of
from tests.support.sandbox import furnish, sealed_environment

for folder in (one for one in FOLDERS if one.name in (sys.argv[1:] or [one.name])):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch) / "home"
        furnish(home)
        with mock.patch.dict(os.environ, sealed_environment(home), clear=True):
            for name, text in outputs_of(folder, Path(scratch)).items():
                (folder / name).write_text(text)
