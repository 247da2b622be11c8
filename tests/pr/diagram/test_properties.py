import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from git_pr.diagram.drawing.mermaid import text
from git_pr.diagram.drawing.names import short_paths
from git_pr.diagram.tables import words_in
from git_shared.text import one_line
from tests.support import mermaid

PIECES = [*"a1 _*[](){}<>#;:\"'`&%|\\-+=.@$~\n認", "end", "direction LR", "%%{", "style", "<br>"]
labels = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)
paths = st.lists(st.sampled_from("abc"), max_size=4).map(lambda steps: "/".join([*steps, "f.py"]))


@pytest.mark.needs("mermaid")
@settings(max_examples=60)
@given(labels)
@example("app/[id]/(auth)/page.tsx")
@example("style a:#f00;")
def test_any_label_is_read_back_as_written(label):
    escaped = text(label)
    flowchart, sequence = mermaid.parse(
        [
            f'flowchart LR\n  a["{escaped}"] -->|"{escaped}"| b',
            f"sequenceDiagram\n  participant a as {escaped}\n  a->>a: {escaped}",
        ]
    )
    shown = [flowchart.nodes[0], *flowchart.edges, *sequence.nodes, *sequence.edges]
    assert [item["label"] for item in shown] == [one_line(label)] * 4


@pytest.mark.parametrize(
    ("label", "escaped"),
    [
        ("app/[id]/(auth)/page.tsx", "app/[id]/(auth)/page.tsx"),
        ("_load_user(), save() +2", "_load_user(), save() +2"),
        # These parse unescaped, but a browser then shows them as Markdown.
        ("__init__", "#95;_init#95;#95;"),
        ("1. one", "1#46; one"),
        ("- x", "#45; x"),
        ("[a](b)", "[a]#40;b)"),
    ],
)
def test_only_what_mermaid_would_misread_is_escaped(label, escaped):
    assert text(label) == escaped


@given(st.sets(paths, min_size=1))
def test_short_paths_stay_distinct(files):
    short = short_paths(files)
    assert len(set(short.values())) == len(files)
    assert all(path.endswith(name) for path, name in short.items())


def test_both_languages_have_the_same_phrases():
    assert words_in("ja").phrases.keys() == words_in("en").phrases.keys()
