"""What a reader gets, in Chromium."""

import pytest

from git_shared.page import mermaid
from tests.pages.samples import COMMANDS, REVIEWER, branched, on, page, review, saved
from tests.support.browser import Tab, needs_browser
from tests.support.tools import NODE_TOOLS

pytestmark = needs_browser

FOCUSED = "document.activeElement.closest('[id]').id"
LOCAL_COPY = NODE_TOOLS / "node_modules/mermaid/dist/mermaid.min.js"


def unfold(tab):
    """All but the source of a diagram that was drawn."""
    tab.each("details:not(.drawn details)", "e.open = true")


def test_a_description_is_shown_as_on_a_forge(pages):
    tab = Tab(pages["pr"])
    assert "split a bill" in tab.texts("h1")[0]
    unfold(tab)
    assert any("share" in label for label in tab.texts(".diagram.drawn svg .node"))
    assert "Axis" in tab.texts(".prose th")
    assert set(tab.each(".prose input", "e.disabled")) == {True}
    shown = tab.value("document.body.innerText")
    assert not [mark for mark in ("git-pr:", "**", "classDef", "is missing") if mark in shown]
    assert (tab.requests, tab.complaints) == ([mermaid.URL], [])


def test_a_pull_request_has_its_state_files_and_threads(pages):
    tab = Tab(pages["mai"])
    panels = " ".join(tab.texts(".panels"))
    assert "Changes requested by Reviewer, before the last change" in panels
    assert "tests passed" in panels
    assert "not reviewed yet (current)" in panels
    assert tab.each(".file", "[e.querySelector('h3').textContent, e.open]") == [
        ["uv.lock", False],
        ["shop/cart.py", True],
        ["shop/words.txt", False],
    ]
    assert tab.texts("summary + .threads .diff td") == ["", "1", "def total(prices):"]
    above = "e.parentElement.previousElementSibling.querySelector('tr:last-child')"
    assert tab.each(".diff + .threads > *", f"[...{above}.cells].map((c) => c.textContent)") == [
        ["2", "2", "    return sum(prices)"],
        ["5", "", "    return name.title()"],
        ["", "11", "    return total(prices) / people"],
    ]
    assert tab.each(".file .thread", "e.open") == [False, True, True, True]
    assert tab.texts(".reply strong") == ["usual"]
    assert tab.texts(".suggestion span") == ["return sum(prices)", "return round(sum(prices), 2)"]
    assert tab.texts(".diff mark") == ["title", "upper"]
    assert "def" in tab.texts(".diff .k")
    assert tab.texts("#conversation .prose") == ["Close."]
    assert tab.complaints == []


def test_a_finding_stands_beside_its_hunk(pages):
    tab = Tab(pages["grade"])
    parts = "[...e.querySelector('.beside').children]"
    found = tab.each(".finding", f"{parts}.map((c) => [c.textContent, c.offsetTop, c.offsetLeft])")
    words, hunk = next(each for each in found if "raise ValueError when" in each[0][0])
    assert "9    if people == 0:" in hunk[0]
    assert hunk[1] == words[1]
    assert hunk[2] > words[2]
    assert (tab.requests, tab.complaints) == ([], [])


def test_the_keyboard_reaches_everything(pages):
    tab = Tab(pages["mai"], cdn="down")
    tab.press("Tab", "Enter")
    assert tab.value(FOCUSED) == "main"
    tab.press("j", "j", "j")
    assert tab.value(FOCUSED) == "file-3"
    tab.press("Enter")
    assert tab.each("#file-3", "e.open") == [True]
    tab.press("k", "Enter", "n")
    assert tab.each("#file-2", "e.open") == [True], "going to a thread unfolds its file"
    visited = [tab.value(FOCUSED)]
    for key in "nnp":
        tab.press(key)
        visited.append(tab.value(FOCUSED))
    first, second, third = tab.each(".urgent", "e.id")
    assert visited == [first, second, third, second]
    assert 0 <= tab.value("document.activeElement.getBoundingClientRect().top") < 700
    assert tab.value("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    tab.value("document.querySelector('.side a[href=\"#file-1\"]').focus()")
    tab.press("Enter")
    tab.wait_for("#file-1[open] > summary:focus")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_narrow_dark_window(pages, name):
    tab = Tab(pages[name], width=340, scheme="dark")
    tab.each("details", "e.open = true")
    assert tab.value("document.documentElement.scrollWidth") <= 340
    cut_off = "e.scrollWidth > e.clientWidth + 1 && e.className"
    assert not any(tab.each(".card", cut_off))
    shade = "getComputedStyle(document.body).{}.match(/\\d+/g).map(Number)".format
    assert max(tab.value(shade("backgroundColor"))) < 40
    assert min(tab.value(shade("color"))) > 200
    tab.prefer("light")
    assert min(tab.value(shade("backgroundColor"))) > 240


def test_a_shrunken_diagram_can_be_enlarged_and_follows_the_theme(pages):
    tab = Tab(pages["pr"], width=340)
    unfold(tab)
    width = "document.querySelector('.canvas svg').getBoundingClientRect().width"
    assert tab.value(width) < 340
    tab.each(".diagram > button", "e.focus()")
    tab.press("Enter")
    assert tab.value(width) > 340
    tab.prefer("dark")
    tab.wait_for("svg#diagram-1")
    assert len(tab.texts(".canvas")) == len(tab.texts(".diagram > button")) == 1


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"cdn": "down"}, "git config review.mermaid"),
        ({"cdn": "altered"}, "integrity check"),
        ({"runs_scripts": False}, "may not run its script"),
    ],
)
def test_without_mermaid_the_rest_is_whole(pages, options, reason):
    tab = Tab(pages["mai"], **options)
    unfold(tab)
    shown = tab.value("document.body.innerText")
    assert reason in shown
    assert "Review Attention Score" in shown
    assert "Why not title case?" in shown
    assert tab.texts("svg") == []
    assert tab.value("typeof mermaid") == "undefined"


def test_a_local_mermaid_needs_no_network(repo, tmp_path):
    branched(repo).git("config", "review.mermaid", LOCAL_COPY)
    tab = Tab(page(repo, "pr"), cdn="down")
    assert tab.texts(".diagram.drawn svg .node")
    assert (tab.requests, tab.complaints) == ([], [])
    (tmp_path / "other.js").write_text("// <!-- <script> </script><h1>Not Mermaid</h1>\n")
    repo.git("config", "review.mermaid", tmp_path / "other.js")
    tab = Tab(page(repo, "pr"))
    assert "did not start" in tab.texts(".diagram > figcaption")[0]
    assert len(tab.texts("h1")) == 1
    assert (tab.requests, tab.complaints) == ([], [])


def test_peoples_text_runs_nothing_and_loads_nothing(repo, tmp_path):
    picture = (tmp_path / "picture.png").as_uri()
    markup = f"\"'></title></details><script>ran=1</script><img src={picture} onerror=ran=1>"
    path = "a<img src=x onerror=ran=1>.html"
    prose = f"""{markup}

![shot](https://pictures.example/a.png) [go](javascript:ran=1) <a href="javascript:ran=1">go</a>
<details open ontoggle=ran=1 style="position:fixed" id=main class=card><summary>More</summary>
<style>body {{display: none}}</style><meta http-equiv=refresh content="0;{picture}"></div></div>

```mermaid
%%{{init: {{"securityLevel": "loose", "themeCSS": "* {{background: url({picture})}}"}}}}%%
flowchart LR
  a["<img src='{picture}' onerror='ran=1'>Label"] --> b
```

```mermaid
no such diagram
```
"""
    files = {path: f"{markup}\n", "shop/pay.py": "def pay(bill):\n    return bill.settle()\n"}
    branched(repo).commit(f"feat: {markup}\n\n{prose}", files)
    repo.git("mai", "pr", "create", "-t", markup, "-d", prose, "-l", markup)
    writer = {**REVIEWER, "GIT_AUTHOR_NAME": 'A "B" &amp; C'}
    review(repo, on(1, f"must: {prose}", path), body=prose, env=writer)
    repo.commit("Mend", {path: f"<b>{markup}\n"})
    for name, file in saved(repo).items():
        tab = Tab(file)
        assert tab.value("typeof ran") == "undefined"
        assert set(tab.requests) <= {mermaid.URL}
        # Chromium remarks on a label's handler while Mermaid is taking it out.
        assert all(name != "pr" and "inline event handler" in each for each in tab.complaints)
        assert tab.texts("img, body meta, [ontoggle], [onerror], a[href^=javascript]") == []
        unfold(tab)
        assert "<script>ran=1</script>" in tab.value("document.body.innerText"), name
        assert tab.each("footer", "e.parentElement.className.split(' ')[0]") == ["page"]
        if name == "mai":
            assert tab.texts("h1") == [markup]
            assert "Label" in tab.texts("#description .drawn .node")
            assert "could not draw it" in tab.texts("#description figcaption")[1]


def test_the_policy_stops_what_escaping_might_miss(pages, tmp_path):
    slipped = '<script>ran=1</script><img src="https://pictures.example/a.png" onerror="ran=1">'
    path = tmp_path / "slipped.html"
    path.write_text(pages["mai"].read_text().replace("<footer>", f"{slipped}<footer>"))
    tab = Tab(path)
    assert tab.value("typeof ran") == "undefined"
    assert [each for each in tab.complaints if "a.png" in each and "Content Security" in each]
