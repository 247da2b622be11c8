"""How wide Mermaid 11 and 12 draw a flowchart, in Chromium."""

import json

import pytest

from tests.pr.diagram.test_flowchart import APP, SIGN_IN, large_change
from tests.support.browser import Tab, needs_browser
from tests.support.mermaid import diagrams_in
from tests.support.pictures import renditions
from tests.support.tools import NODE_TOOLS

pytestmark = needs_browser

CHAIN = "".join(f"def reconcile_ledger_{n}():\n    reconcile_ledger_{n + 1}()\n" for n in range(9))


@pytest.mark.parametrize(
    "package", ["mermaid", pytest.param("mermaid12", marks=pytest.mark.needs("mermaid12"))]
)
@pytest.mark.parametrize(
    "change", [SIGN_IN, large_change(), {"ledger.py": CHAIN}], ids=["layers", "wide", "chain"]
)
def test_a_flowchart_stays_readable_in_githubs_column(repo, tmp_path, change, package):
    (source,) = diagrams_in(renditions(repo, APP, change, language="ja")[0])
    page = tmp_path / "page.html"
    page.write_bytes(b"<!doctype html><meta charset=utf-8><body><script src=mermaid.js></script>")
    (tmp_path / "mermaid.js").symlink_to(NODE_TOOLS / f"node_modules/{package}/dist/mermaid.min.js")
    drawn = f"mermaid.render('drawn', {json.dumps(source)})"
    box = Tab(page).value(f'{drawn}.then(({{ svg }}) => svg.match(/viewBox=.([^"]+)/)[1])')
    assert 300 < float(box.split()[2]) <= 1150
