"""Real fixes, in the ways that reviewers ask for them."""

import pytest

GO = """\
package store

func Load(path string) ([]byte, error) {
	f, _ := os.Open(path)
	data, err := io.ReadAll(f)
	for i := 0; i <= len(data); i++ {
		data[i] ^= 42
	}
	return data, err
}
"""
RUBY = """\
class Report
  # Returns the total in cents.
  def total(x)
    x.sum { |line| line.dollars }
  end
end
"""
KOTLIN = "fun greet(user: User?) {\n    println(user!!.name)\n}\n"
LOOP = "def total(rows):\n    n = 0\n    for row in rows:\n        n += row\n        return n\n"
WORKFLOW = "jobs:\n  test:\n    steps:\n      - uses: actions/checkout@v2\n"

CASES = {
    "an ignored error": (
        "store.go:4 | error ignored",
        GO,
        (
            "f, _ := os.Open(path)",
            "f, err := os.Open(path)\n\tif err != nil {\n\t\treturn nil, err\n\t}",
        ),
    ),
    "a leak": (
        "store.go:4 | f is never closed",
        GO,
        ("\tdata, err", "\tdefer f.Close()\n\tdata, err"),
    ),
    "a bound": ("store.go:6 | off by one", GO, ("<=", "<")),
    "a vague remark": ("store.go:6 | This looks wrong.", GO, ("<=", "<")),
    "Japanese": (
        "store.go:4 | ファイルがクローズされていません",
        GO,
        ("\tfor", "\tf.Close()\n\tfor"),
    ),
    "a wrong line number": ("store.go:1 | `i <= len(data)` overruns the slice.", GO, ("<=", "<")),
    "no line": ("store.go | `i <= len(data)` overruns the slice.", GO, ("<=", "<")),
    "no location": ("| `i <= len(data)` overruns the slice.", GO, ("<=", "<")),
    "a name": ("report.rb:3 | rename this", RUBY, ("(x)\n    x.", "(lines)\n    lines.")),
    "a cited comment": ("report.rb:2 | not true", RUBY, ("cents", "dollars")),
    "a comment": (
        "report.rb:4 | The comment says cents, but this is dollars.",
        RUBY,
        ("cents", "dollars"),
    ),
    "a comment in Japanese": ("report.rb:3 | コメントが実装と違います", RUBY, ("cents", "dollars")),
    "layout": (
        "report.rb:4 | nit: whitespace",
        RUBY,
        ("{ |line| line.dollars }", "{|line| line.dollars}"),
    ),
    "another language": ("Greet.kt:2 | NPE when user is null", KOTLIN, ("!!", "?")),
    "indentation alone": (
        "sum.py:5 | This returns after the first row.",
        LOOP,
        ("        return", "    return"),
    ),
    "configuration": ("ci.yml:4 | Bump this, v2 is deprecated.", WORKFLOW, ("v2", "v4")),
    "a missing await": ("a.js:1 | await が抜けています", "save(user);\n", ("save", "await save")),
    "quotes in a script": ("a.sh:1 | `$DIR` is unquoted.", "rm -r $DIR\n", ("$DIR", '"$DIR"')),
    "a value in a comment": ("report.rb:1 | Bump this.", "# Version: 2.0\n", ("2.0", "2.1")),
    "a question": (
        "report.rb:4 | Not obvious. Explain?",
        RUBY,
        ("    x.", "    # Tax aside.\n    x."),
    ),
    "a function split": (
        "sum.py:1-5 | Too long. Split it.",
        LOOP,
        ("    for row", "    return add(n, rows)\n\n\ndef add(n, rows):\n    for row"),
    ),
    "a document": ("README.md:1 | typo", "Instal with pip.\n", ("Instal", "Install")),
}


@pytest.mark.parametrize("case", CASES)
def test_passes(judge, case):
    finding, text, (old, new) = CASES[case]
    path = finding.split("|")[0].split(":")[0].strip() or "store.go"
    judgement = judge({path: text}, {path: text.replace(old, new)}, finding).only
    assert (judgement.verdict, judgement.evidence[0].path) == ("PASS", path)


@pytest.mark.parametrize(("condition", "verdict"), [("i < len", "PASS"), ("i<=len", "MISS")])
def test_a_suggestion_block(judge, condition, verdict):
    finding = "store.go:6 | ```suggestion\n\tfor i := 0; i < len(data); i++ {\n```"
    fixed = GO.replace("i <= len", condition)
    judgement = judge({"store.go": GO}, {"store.go": fixed}, finding).only
    assert (judgement.verdict, judgement.confidence) == (verdict, "confirmed")


def test_an_empty_suggestion_asks_for_deletion(judge):
    before = "def f(x):\n    print(x)\n    return x\n"
    after = before.replace("    print(x)\n", "")
    assert judge({"f.py": before}, {"f.py": after}, "f.py:2 | ```suggestion\n```").verdicts == [
        "PASS"
    ]


def test_a_fix_in_another_file(judge):
    files = {"api.py": "def handle(request):\n    return save(request.body)\n", "app.py": "x = 1\n"}
    fixed = {"app.py": "x = 1\nserver.configure(max_body_size=1024)\n"}
    judgement = judge(files, fixed, "api.py:2 | Any size is accepted. Set `max_body_size`.").only
    assert (judgement.verdict, judgement.evidence[0].path) == ("PASS", "app.py")


def test_a_fix_made_while_moving_the_code(judge):
    rest = "\nfunc Other() int {\n\treturn 1\n}\n" * 6
    files = {"store.go": "package store\n" + rest, "load.go": GO.replace("<=", "<")}
    judged = judge(
        {"store.go": GO + rest}, files, "store.go:6 | off by one", "store.go:4 | error ignored"
    )
    assert judged.verdicts == ["PASS", "MISS"]
    assert [(each.evidence[0].path, each.evidence[0].line) for each in judged.judgements] == [
        ("load.go", 6),
        ("load.go", 4),
    ]


def test_lines_are_followed_through_a_rebase(judge):
    rebased = GO.replace("\nfunc", "\n" + "var a = 1\n" * 5 + "\nfunc")
    judgement = judge(
        {"store.go": GO},
        {"disk/store.go": rebased.replace("<=", "<")},
        "store.go:6 | off by one",
        rebased_files={"store.go": None, "disk/store.go": rebased},
    ).only
    assert (judgement.verdict, judgement.path) == ("PASS", "store.go")


def test_a_test_that_was_asked_for(judge):
    test = "from sum import total\n\n\ndef test_empty():\n    assert total([]) == 0\n"
    judged = judge({"sum.py": LOOP}, {"test_sum.py": test}, "sum.py:1 | No test for an empty list.")
    assert judged.verdicts == ["PASS"]


@pytest.mark.parametrize(
    ("finding", "fixed"),
    [
        ("logo.png | Far too large.", {"logo.png": b"\0small"}),
        ("logo.png | Do not commit this.", {"logo.png": None}),
        ("logo.png | Move this under assets.", {"logo.png": None, "assets/logo.png": b"\0large"}),
        ("Cargo.lock | Not committed.", {"Cargo.lock": "version = 3\n"}),
    ],
)
def test_a_finding_about_a_whole_file(judge, finding, fixed):
    assert judge({"logo.png": b"\0large"}, fixed, finding).verdicts == ["PASS"]
