"""Which file a finding means, and when a MISS is proved."""

import pytest

PARSE = "def parse(text):\n    return int(text)\n\n\ndef other():\n    return 1\n"
MAIN = "from parse import parse\n\n\ndef main(text):\n    print(parse(text))\n"
FILES = {"src/parse.py": PARSE, "src/main.py": MAIN}
FINDING = "parse.py:2 | Crashes on blank input."


@pytest.mark.parametrize("cited", ["parse.py", "./src/parse.py", "b/src/parse.py", "SRC\\Parse.py"])
def test_a_path_as_reviewers_write_it(judge, cited):
    assert judge(FILES, {}, f"{cited}:2 | Wrong.").only.path == "src/parse.py"


def test_quoted_code_decides_between_files_of_one_name(judge):
    files = {"a/parse.py": "x = 1\ny = 2\n", "b/parse.py": PARSE}
    judgement = judge(
        files, {"a/parse.py": "x = 1\ny = 3\n"}, "parse.py:2 | `int(text)` raises."
    ).only
    assert (judgement.path, judgement.verdict) == ("b/parse.py", "MISS")


@pytest.mark.parametrize(
    "fixed", [{}, {"README.md": "Hello\n"}, {"src/parse.py": PARSE.replace("return 1", "return 2")}]
)
def test_a_miss_is_confirmed_when_no_edit_could_be_the_fix(judge, fixed):
    judgement = judge(FILES, fixed, FINDING).only
    assert (judgement.verdict, judgement.confidence) == ("MISS", "confirmed")
    assert judgement.what_changed == "`return int(text)` is unchanged in `parse`."


@pytest.mark.parametrize(
    ("finding", "fixed"),
    [
        (FINDING, {"src/main.py": MAIN.replace("(text))", "(text or '0'))")}),
        ("gone.py:2 | Crashes.", {"README.md": "Hello\n"}),
        ("parse.py:200 | Crashes.", {"README.md": "Hello\n"}),
        ("| The design is fragile.", {"src/main.py": MAIN + "main('1')\n"}),
        (
            "parse.py:2 | Hard to follow.",
            {"src/parse.py": PARSE.replace("(text)\n", "(text)  # base 10\n")},
        ),
    ],
    ids=["a caller changed", "unknown file", "unknown line", "no location", "perhaps a comment"],
)
def test_a_miss_is_not_confirmed_while_there_is_doubt(judge, finding, fixed):
    judgement = judge(FILES, fixed, finding).only
    assert judgement.verdict != "PASS"
    assert judgement.confidence != "confirmed"


def test_a_file_that_is_ambiguous_proves_nothing(judge):
    judgement = judge({"a/parse.py": PARSE, "b/parse.py": PARSE}, {"c.txt": "x\n"}, FINDING).only
    assert judgement.confidence == "inferred"


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"{text}# 日本語のコメント\n".encode("cp932"),
    ],
    ids=["CRLF", "BOM", "Shift JIS"],
)
def test_saving_a_file_another_way_fixes_nothing(judge, encode):
    judged = judge(FILES, {"src/parse.py": encode(PARSE)}, FINDING, "parse.py:1 | Wrong.")
    assert judged.verdicts == ["MISS", "MISS"]


@pytest.mark.parametrize(
    ("findings", "confidence"),
    [
        ([FINDING], "inferred"),
        ([FINDING, "form.py:1 | Set `REQUIRED = True`."], "confirmed"),
        (["parse.py:1 | Rename `text`."], "confirmed"),
    ],
)
def test_an_unexplained_edit_in_another_layer_may_be_the_fix(judge, findings, confidence):
    files = FILES | {"src/form.py": "REQUIRED = False\n"}
    judgement = judge(files, {"src/form.py": "REQUIRED = True\n"}, *findings).judgements[0]
    assert (judgement.verdict, judgement.confidence) == ("MISS", confidence)


def test_a_suggestion_inside_other_new_code_is_not_confirmed(judge):
    code = "suspend fun poll() {\n    Thread.sleep(900)\n}\n"
    fixed = code.replace("Thread.sleep(900)", "runBlocking { delay(900) }")
    finding = "a.kt:2 | This blocks.\n```suggestion\n    delay(900)\n```"
    assert judge({"a.kt": code}, {"a.kt": fixed}, finding).only.confidence != "confirmed"
