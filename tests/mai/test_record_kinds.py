"""Threads, checks and retargeting, from a draft to what they add up to."""

import pytest

from git_shared.notes import clock, drafts
from git_shared.notes.fold import fold
from git_shared.notes.model import DeletedLines, Location
from git_shared.notes.records import Edge, format_record, parse_record
from git_shared.notes.targets import creation_among
from tests.mai.support import append_raw, as_line, at, edge, old_comment, old_pr

ONE, TWO, BASE = "1" * 40, "2" * 40, "b" * 40


class Note:
    def __init__(self, *creations):
        self.records = [parse_record(as_line(each)) for each in creations or [old_pr(author="Ann")]]

    @property
    def pull(self):
        return fold(creation_among(self.records), self.records)

    def add(self, draft, tip=ONE, author="Bo", **fields):
        edges = [*draft["edges"], Edge("reviews", "commit", tip), Edge("against", "commit", BASE)]
        stamp = {"timestamp": at(len(self.records)), "author": author, "edges": edges}
        self.records.append(parse_record(format_record(draft | stamp | fields)))


def other_pr(target, **fields):
    return old_pr(edges=[edge("targets", name, "path") for name in ("feature", target)], **fields)


def test_the_last_word_on_a_thread_counts_and_is_no_verdict():
    note = Note()
    note.add(drafts.comment(note.pull, "Why?", location=Location("a.py", 3)), id="c-1")
    note.add(drafts.comment(note.pull, "Because", parent="c-1"), id="c-2", author="Ann")
    note.add(drafts.comment(note.pull, "Rebased"), id="c-3", author="Ann")
    assert [(t.first.id, len(t.replies)) for t in note.pull.open_threads] == [("c-1", 1)]
    for comment, state in [("c-2", "resolved"), ("c-1", "open"), ("c-1", "withdrawn")]:
        note.add(drafts.thread_state(note.pull, comment, state))
        assert note.pull.threads[0].state == state
        assert len(note.pull.open_threads) == (state == "open")
    assert note.pull.threads[0].settled_by.text("author") == "Bo"
    assert (note.pull.verdict, len(note.pull.comments)) == (None, 3)


def test_a_comment_on_deleted_lines_is_one_on_the_file_to_other_readers():
    note = Note()
    lines = DeletedLines(BASE, Location("a.py", 3, 4))
    note.add(drafts.comment(note.pull, "Keep these", deleted=lines))
    (comment,) = note.pull.comments
    assert (comment.deleted, comment.location) == (lines, Location("a.py"))


def test_a_check_counts_for_its_own_tip():
    note = Note()
    note.add(drafts.check_result(note.pull, "unit", passed=False))
    note.add(drafts.check_result(note.pull, "unit", passed=True, url="https://ci.example/2"))
    note.add(drafts.check_result(note.pull, "lint", passed=False), tip=TWO)
    assert [c[:3] for c in note.pull.checks_on(ONE)] == [("unit", True, "https://ci.example/2")]
    assert [c[:2] for c in note.pull.checks_on(TWO)] == [("lint", False)]
    assert note.pull.verdict is None


def test_retargeting_outdates_an_approval_even_one_that_had_not_heard_of_it():
    note = Note()
    unaware = drafts.comment(note.pull, "LGTM", verdict=True)
    note.add(unaware)
    note.add(drafts.retarget(note.pull, "release"))
    assert (note.pull.target, note.pull.summary.verdict.at(ONE).is_outdated) == ("release", True)
    note.add(unaware)
    assert note.pull.summary.verdict.at(ONE).is_outdated
    note.add(drafts.comment(note.pull, "LGTM", verdict=True))
    assert not note.pull.summary.verdict.at(ONE).is_outdated


def test_moving_down_keeps_an_approval_and_yields_to_a_chosen_target():
    lower = Note(old_pr("old-2", source="lower")).pull
    note = Note(other_pr("lower"))
    note.add(drafts.comment(note.pull, "LGTM", verdict=True))
    move = drafts.move_down(note.pull, lower, TWO)
    note.add(move)
    note.add(move)  # another clone noticed too
    assert (note.pull.target, note.pull.lowers) == ("main", (("old-2", TWO),))
    assert not note.pull.summary.verdict.at(ONE).is_outdated
    note.add(drafts.retarget(note.pull, "release"))
    note.add(move)
    assert note.pull.target == "release"


def test_a_lagging_reviewer_does_not_take_the_tip_back():
    note = Note()
    for tip, author, expected in [(ONE, "Ann", ONE), (TWO, "Ann", TWO), (ONE, "Bo", TWO)]:
        note.add(drafts.comment(note.pull, "Text"), tip, author)
        assert note.pull.last_seen.source == expected
    note.add(drafts.comment(note.pull, "Went back"), ONE, "Ann")
    assert note.pull.last_seen.source == ONE


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "second",
    [other_pr("release", timestamp=at(9)), other_pr("release", timestamp=""), old_pr(kind="doc")],
)
def test_a_second_creation_record_changes_no_branch(second, order):
    pull = Note(*[old_pr(), second][::order]).pull
    assert (pull.creation.kind, pull.target) == ("pr", "main")


def test_many_records_at_once_do_not_run_ahead_of_the_clock():
    moments = [clock.time_after(0)]
    for _ in range(100):
        moments.append(clock.time_after(moments[-1]))
    assert len({clock.comment_id("mai-1", moment) for moment in moments}) == 101
    assert moments[-1] < clock.time_after(0) + clock.SECOND


@pytest.mark.parametrize("date", ["2099-01-01T00:00:00Z", "9999-12-31T23:59:59.9999999Z"])
def test_a_record_from_the_future_is_reported_once_and_ids_stay_unique(mai, repo, id, date):
    append_raw(repo, id, old_comment("Hello", on=id, timestamp=date, author="Cy"))
    ids = {mai.json("comment", id, "-m", text)["comment"]["id"] for text in "abc"}
    assert (len(ids), mai.bodies(id)) == (3, ["Hello", *"abc"])
    report = mai.ok("doctor")
    assert report.count(f"is dated {date[:10]}") == report.count("the clock of Cy") == 1


def test_a_dot_is_the_current_branchs_pr(mai, repo, id):
    assert mai.pr("comment", ".", "-m", "Here") == f"Comment added to {id}\n"
    assert mai.pr("show") == mai.pr("show", id)
    assert mai.pr("diff") == mai.pr("diff", id)
    assert "ID" in mai.refusal("pr", "submit", status=2)
    repo.git("branch", "release", "main")
    mai.create("Backport", "--into", "release")
    assert "several open PRs" in mai.refusal("pr", "show", status=2)
    repo.git("switch", "-q", "main")
    assert "pr accept: main has no PR" in mai.refusal("pr", "accept", ".")
    repo.git("switch", "-q", "--detach")
    assert "detached HEAD" in mai.refusal("pr", "diff", ".")
