import pytest

from git_grade.parsing.conversation import Thread, read_reply, read_threads


def read(body, **about):
    findings, _ = read_threads([Thread(body, "reviewer", "commit", **about)])
    return next((f"{each.category}: {each.title}" for each in findings), None)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("must: check the owner", "Must Fix: check the owner"),
        ("BLOCKING: check the owner", "Must Fix: check the owner"),
        ("**issue (blocking):** check the owner", "Must Fix: check the owner"),
        ("suggestion (non-blocking): use a set", "Suggestions: use a set"),
        ("[nit] typo", "Nitpicks: typo"),
        ("Nit - typo", "Nitpicks: typo"),
        ("nit typo here", "Nitpicks: typo here"),
        ("nit: why the capital?", "Nitpicks: why the capital?"),
        ("![high](https://example.com/h.svg)\n\nThe lock leaks.", "Must Fix: The lock leaks"),
        (
            "**<sub>![P1 Badge](https://example.com/p)</sub>  Close it**\n\nIt leaks.",
            "Must Fix: Close it",
        ),
        ("_🛠️ Refactor suggestion_\n\n**Split this.**\nIt is long.", "Suggestions: Split this"),
        ("_⚠️ Potential issue_ | _🟡 Minor_\n\n**Sort them.**", "Nitpicks: Sort them"),
        ("LGTM with one nit: rename it", "Suggestions: LGTM with one nit: rename it"),
        ("Make it readable", "Suggestions: Make it readable"),
        ("Thanks, this leaks a handle", "Suggestions: Thanks, this leaks a handle"),
        ("This is not good", "Suggestions: This is not good"),
        ("This must be closed.", "Suggestions: This must be closed"),
        (
            "High latency here when the list is long",
            "Suggestions: High latency here when the list is long",
        ),
        ("Could you add a null check?", "Suggestions: Could you add a null check?"),
        ("Nice! But the file stays open.", "Suggestions: But the file stays open"),
        (
            "Looks good, but please close the file",
            "Suggestions: Looks good, but please close the file",
        ),
        ("Why is this here? It is never read.", "Suggestions: It is never read"),
        ("```suggestion\nx = 2\n```", "Suggestions: Suggested change"),
        ("必須: 権限を確認してください", "Must Fix: 権限を確認してください"),
    ],
)
def test_a_comment_that_asks_for_a_change(body, expected):
    assert read(body) == expected


@pytest.mark.parametrize(
    "body",
    [
        "LGTM",
        "I like it",
        "No issues here",
        "Great work. The tests are thorough.",
        "👍",
        "+1",
        ":shipit:",
        "This is really neat, thanks!",
        "Nice catch on the empty list.",
        "Looks good to me. Thanks for the tests.",
        "praise: the names are clear",
        "question: is this cached. I could not tell",
        "Why three retries? Just curious.",
        "Could you explain what `a?.b` does here?",
        "> use a set\n\nIs that still planned?",
        "なぜ3回ですか？",
        "これはなぜですか",
        "良いと思います",
        "This is much more readable now",
        "Nice work. Well tested too.",
    ],
)
def test_praise_and_questions_are_not_findings(body):
    assert read(body) is None


@pytest.mark.parametrize(
    ("reason", "expected"),
    [
        ("See inline comments.", None),
        ("Please address the 2 comments above before merging", None),
        ("Needs work, I left a few notes", None),
        ("See my comments on `cart.py`", None),
        ("Requesting changes for the issues flagged inline", None),
        ("Needs tests", "Must Fix: Needs tests"),
        ("Needs comments on the parser", "Must Fix: Needs comments on the parser"),
        (
            "See comments. Also, the migration drops data.",
            "Must Fix: Also, the migration drops data",
        ),
    ],
)
def test_a_rejection_is_a_finding_unless_it_only_points(reason, expected):
    assert read(reason, is_rejection=True) == expected


@pytest.mark.parametrize(
    ("reply", "is_fixed"),
    [
        ("Done", True),
        ("Good catch, fixed in 1a2b3c4.", True),
        ("@reviewer renamed it", True),
        ("I've added a guard because the list can be empty", True),
        ("Already fixed in the last commit", True),
        ("修正しました", True),
        ("Not fixed yet", False),
        ("Will fix later", False),
        ("Won't fix: the API requires it", False),
        ("This is intentional, the caller checks it.", False),
        ("This can't be fixed here", False),
        ("Should this be fixed here?", None),
        ("> Fixed\n\nThanks", None),
    ],
)
def test_what_a_reply_claims(reply, is_fixed):
    claim = read_reply(reply)
    assert (claim and claim.is_fixed) is is_fixed


@pytest.mark.parametrize(
    ("reply", "is_promise"),
    [
        ("Good catch, will fix", True),
        ("You're right, I'll add a check because it can be empty", True),
        ("On it", True),
        ("修正します", True),
        ("Will fix in a follow-up", False),
        ("I'll handle it in #42", False),
        ("It will change the API, so no", False),
        ("Will not fix", False),
    ],
)
def test_a_promise_to_fix_it_here_is_no_skip(reply, is_promise):
    claim = read_reply(reply)
    assert bool(claim and claim.is_promise) is is_promise
    assert not (claim and claim.is_fixed and claim.is_certain)
