"""Effects in every language. A file of `samples/` holds:

`path` and `code`; `comment`, the mark of one; `locals`, variables that may be renamed; and `edits`,
each a text of the code, what takes its place, and then the effects.
"""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from git_shared.code.language import language_of
from git_shared.code.languages import homes
from git_shared.diff.edit import EditKind
from git_shared.tables import read_yaml
from tests.support.diffs import diff_of

SAMPLES = {path.stem: read_yaml(path) for path in sorted(Path(__file__).parent.glob("samples/*"))}
OPERATORS = {"==": "!=", "!=": "==", "+": "*", "*": "-", ">": "<=", "&&": "||", "and": "or"}

each_sample = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)


def changed(sample, code):
    [file] = diff_of({sample["path"]: sample["code"]}, {sample["path"]: code}).files
    assert not file.after.broken_lines
    return file


def test_every_grammar_has_a_sample():
    sampled = {language_of(sample["path"]).folder for sample in SAMPLES.values()}
    assert sampled == {one.folder for suffix in homes() if (one := language_of(f"a{suffix}"))}


@pytest.mark.parametrize(
    ("sample", "edit"),
    [
        pytest.param(sample, edit, id=f"{name}-{at}")
        for name, sample in SAMPLES.items()
        for at, edit in enumerate(sample["edits"])
    ],
)
def test_an_edit_has_its_effects(sample, edit):
    old, new, *expected = edit
    assert sample["code"].count(old) == 1
    assert list(map(repr, changed(sample, sample["code"].replace(old, new)).effects)) == expected


@each_sample
@settings(max_examples=15)
@given(random=st.randoms(use_true_random=False))
def test_layout_and_comments_have_no_effect(sample, random):
    def respaced(match):
        return match[0] if match[0][0] in "\"'`" else random.choice([match[0], f"{match[0]}  "])

    def rewrapped(match):
        return random.choice([match[0], f"({match[1]},\n        {match[2]})"])

    code = re.sub(r"\((\w+), (\w+)\)", rewrapped, sample["code"])
    code = re.sub(r"""(["'`]).*?\1|(?<=\S) (?=\S)""", respaced, code)
    start, end = language_span(sample, code)
    endings = ["\n", "\n\n", f" {sample['comment']} why\n", f"\n{sample['comment']} note\n"]
    inside = re.sub("\n", lambda _: random.choice(endings), code[start:end])
    file = changed(sample, code[:start] + inside + code[end:])
    assert (file.effects, file.symbols, file.added, file.removed) == ((), (), (), ())
    assert {edit.kind for edit in file.diff.edits} <= {EditKind.LAYOUT, EditKind.COMMENT}


def language_span(sample, code):
    embedded = language_of(sample["path"]).dialect.embedded
    return embedded.search(code).span(1) if embedded else (code.index("\n"), len(code))


@each_sample
@settings(max_examples=10)
@given(data=st.data())
def test_a_consistent_rename_has_no_effect(sample, data):
    code = sample["code"]
    for name in data.draw(st.sets(st.sampled_from(sample["locals"]), min_size=1)):
        code = re.sub(rf"(?<![\w.]){name}\b", f"{name}2", code)
    assert changed(sample, code).effects == ()


def slight_changes(code):
    """Each operator, number, string and lone argument of the code, changed."""
    for match in re.finditer(r'"[a-z ]+"|(?<= )(?:[=!]=|[+*>]|&&|and)(?= )|\b\d+\b', code):
        old = match[0]
        new = OPERATORS.get(old) or (f"{old}1" if old.isdigit() else f'"{old[1:-1]};"')
        yield code[: match.start()] + new + code[match.end() :]
    for match in re.finditer(r"(?<=\w\()\$?\w+, (\$?\w+)\)(?!:| \{| ->)", code):
        if not re.search(r"\b(?:def|function) .*$", code[: match.start()].rpartition("\n")[2]):
            yield f"{code[: match.end(1)]}9{code[match.end(1) :]}"


@each_sample
def test_one_slight_change_is_exactly_one_effect(sample):
    variants = list(slight_changes(sample["code"]))
    assert len(variants) >= 10
    for code in variants:
        file = changed(sample, code)
        assert len(file.effects) == 1, (file.diff.edits[0].new_text, file.effects)
        assert [edit.kind for edit in file.diff.edits] == [EditKind.CODE]
