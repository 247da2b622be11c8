import pytest

from git_grade.claims import Flag, FlagKind, flags_for, with_skips
from git_grade.findings.finding import Category, Finding
from git_grade.review import Claim
from git_grade.scoring import score
from git_grade.verdicts import Judgement, ProactiveFix, Verdict
from git_shared.confidence import Confidence
from git_shared.scoring.grade_scale import letter_for

REASON = "archived receipts depend on this digest"


def judged(words, confidence="confirmed"):
    """From "M:PASS N:MISS"."""
    categories = {each[0]: each for each in Category}
    return [
        Judgement(
            Finding(n, str(n), categories[word[0]], "", "", (), ""),
            Verdict(word[2:]),
            Confidence(confidence),
            None,
            (),
            "",
        )
        for n, word in enumerate(words.split(), 1)
    ]


@pytest.mark.parametrize(
    ("verdicts", "proactive", "dishonest", "expected"),
    [
        ("M:PASS S:PARTIAL N:SKIP-OK", 0, 0, 86),
        ("M:PASS S:SKIP-BAD", 0, 0, 75),
        ("M:PASS S:SKIP-OK", 0, 0, 88),  # 87.5
        ("M:SKIP-OK S:PASS", 0, 0, 63),  # 62.5, which round() would send down
        ("M:PASS S:MISS", 1, 0, 80),
        ("M:PASS S:MISS", 3, 0, 85),
        ("M:PASS S:MISS S:MISS", 0, 2, 50),
        ("M:PASS S:REGRESSION", 0, 0, 53),
        ("M:PASS", 2, 0, 100),
        ("M:PASS N:MISS M:PASS M:PASS", 2, 1, 100),
        ("M:REGRESSION", 2, 0, 0),
    ],
)
def test_the_score(verdicts, proactive, dishonest, expected):
    judgements = judged(verdicts)
    flags = [Flag(FlagKind.PROACTIVE_FIX, ProactiveFix("", ()))] * proactive
    flags += [Flag(FlagKind.DISHONEST_CLAIM, judgements[0])] * dishonest
    assert score(judgements, flags).value == expected


def test_each_category_is_scored_by_itself():
    rows = score(judged("M:PASS M:PARTIAL M:SKIP-BAD S:SKIP-OK S:REGRESSION"), []).categories
    assert [(row.addressed, row.total, row.percent) for row in rows] == [
        (2, 3, 53),
        (1, 2, 0),
        (0, 0, None),
    ]


def test_every_letter_starts_at_its_lowest_score():
    lowest = {letter_for(value): value for value in range(100, -1, -1)}
    assert " ".join(f"{letter}={value}" for letter, value in lowest.items()) == (
        "A+=97 A=93 A-=90 B+=87 B=83 B-=80 C+=77 C=73 C-=70 D=60 F=0"
    )


@pytest.mark.parametrize(
    ("code", "confidence", "claim", "verdict", "flag"),
    [
        ("S:MISS", "confirmed", None, "MISS", "undocumented_skip"),
        ("S:MISS", "confirmed", Claim(True), "MISS", "dishonest_claim"),
        ("S:MISS", "inferred", Claim(True), "MISS", None),
        ("S:MISS", "confirmed", Claim(True, is_certain=False), "MISS", None),
        ("S:PARTIAL", "confirmed", Claim(True), "PARTIAL", None),
        ("S:MISS", "confirmed", Claim(False, REASON), "SKIP-OK", None),
        ("S:MISS", "confirmed", Claim(False, "later"), "SKIP-BAD", None),
        ("M:MISS", "confirmed", Claim(False, REASON), "SKIP-BAD", None),
        ("M:PARTIAL", "inferred", Claim(False, REASON), "SKIP-BAD", None),
        ("S:PASS", "inferred", Claim(False, "later"), "PASS", None),
        ("S:PASS", "speculative", Claim(False, "later"), "SKIP-BAD", None),
        ("S:REGRESSION", "inferred", Claim(False, REASON), "REGRESSION", None),
    ],
)
def test_what_a_claim_does_to_a_verdict(code, confidence, claim, verdict, flag):
    claims = {1: claim} if claim else {}
    judgements = with_skips(judged(code, confidence), claims)
    assert judgements[0].verdict == verdict
    assert [each.kind for each in flags_for(judgements, claims, ())] == ([flag] if flag else [])
