"""How comments in the code are quoted."""

import pytest


def commented(*lines, call="open_own(part)"):
    comment = "".join(f"    # {line}\n" for line in lines)
    return {"upload.py": f"def upload(part):\n{comment}    {call}\n"}


IDLE = "The server drops idle sockets, so each part opens its own"


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ((IDLE, "A shared one would close"), f"{IDLE} / A shared one would close"),
        (("https://example.com/sockets", IDLE), IDLE),
        ((IDLE, "[Socket] and closes it."), f"{IDLE} `Socket` and closes it."),
        (("Otherwise the server drops the socket, so open another",), ""),
        (("if the server has dropped the socket or never opened it",), ""),
        (("Does the server drop idle sockets after a whole minute?",), ""),
        (("The server drops the idle sockets of the parts that", "- are late"), ""),
    ],
)
def test_a_comment_is_quoted_whole_and_alone(change, lines, shown):
    overview = change(commented(call="pass"), commented(*lines), "Upload").overview
    assert overview.partition("“")[2].partition("”")[0] == shown


def test_a_reworded_comment_is_not_new(change):
    before = commented(IDLE.replace("drops", "dorps"), call="pass")
    assert "comment" not in change(before, commented(IDLE), "Upload").overview


@pytest.mark.parametrize("is_new", [True, False])
def test_a_comment_of_two_lines_is_not_new_for_a_word_in_the_first(change, is_new):
    rest = "connection, because busy proxies forget quiet clients without warning."
    old = () if is_new else (IDLE.replace("drops", "dorps"), rest)
    overview = change(commented(*old, call="pass"), commented(IDLE, rest), "Upload").overview
    assert ("forget quiet" in overview) is is_new


def test_a_long_doc_comment_is_quoted_up_to_the_end_of_a_sentence(change):
    doc = f"Servers drop idle sockets. This reconnects before each part. It is {'very ' * 70}slow."
    code = f'def reconnect(part):\n    """{doc}"""\n    return part.open()\n'
    overview = change({"up.py": "import os\n"}, {"up.py": f"import os\n{code}"}, "Upload").overview
    assert "“Servers drop idle sockets. This reconnects before each part.”" in overview


def test_a_doc_comment_that_opens_by_spelling_out_its_name_is_read_on(change):
    code = (
        "/// <summary>\n/// A lent book. It can be brought back with\n"
        '/// <see cref="Desk.Return{T}(LentBook)"/> at any branch.\n/// </summary>\n'
        "public class LentBook\n{\n    public int Days { get; }\n}\n"
    )
    overview = change({}, {"LentBook.cs": code}, "Lend").overview
    assert "“A lent book. It can be brought back with `Desk.Return` at any branch.”" in overview


def test_a_javadoc_in_paragraph_tags_is_quoted(change):
    old = "class Log {\n}\n"
    doc = "/**\n * <p>Turns a level that cannot be printed into the nearest one.</p>\n */\n"
    new = old.replace("\n}", f"\n{doc}public int nearest(int level) {{ return level % 5; }}\n}}")
    summary = change({"Log.java": old}, {"Log.java": new}).summary
    assert "“Turns a level that cannot be printed into the nearest one.”" in summary


def test_a_comment_goes_on_past_a_line_that_is_only_a_link(change):
    old = "def ask(state):\n    return send(state.secret)\n"
    comment = (
        "    # Works around a retry in the daemon:\n    # https://example.com/retry\n"
        "    # stop because the secret was already refused once.\n"
    )
    new = old.replace(
        "    return", f"{comment}    if state.refused:\n        return None\n    return"
    )
    summary = change({"ask.py": old}, {"ask.py": new}, "Send the secret once").summary
    assert "in the daemon: stop because the secret was already refused once." in summary
