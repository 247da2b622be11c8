import pytest

from tests.pinned.samples import FOLDERS, outputs_of


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_the_whole_output_is_as_pinned(folder, tmp_path):
    """After a change that is meant, run `make pin` and read the difference."""
    for name, text in outputs_of(folder, tmp_path).items():
        assert text == (folder / name).read_text(), name
