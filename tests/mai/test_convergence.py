"""Threads, checks and retargeting among three clones, and beside a format 1 client."""

import json
import re
from itertools import count

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.mai.support import notes_tip
from tests.mai.test_format_1 import old, released_bin  # noqa: F401 (fixtures)
from tests.mai.test_landing import person

ACTIONS = (
    *("resolve ID THREAD", "resolve ID THREAD --undo", "accept ID", "reject ID -m No"),
    *(
        "check ID unit --pass",
        "check ID unit --fail",
        "edit ID --into release",
        "edit ID --into main",
    ),
    *("land", "sync"),
)
STEPS = st.tuples(st.integers(0, 2), st.sampled_from(ACTIONS))
SERIAL = count()


def stacked(mai):
    """A pull request above the one from `feature`, and a thread on it."""
    mai.repo.git("branch", "release", "main")
    mai.repo.branch("upper")
    mai.repo.commit("Upper", {"upper.txt": "x\n"})
    upper = mai.create("Upper", "--into", "feature")
    return upper, mai.json("comment", upper, "-f", "upper.txt", "-m", "Why?")["comment"]["id"]


def test_any_order_of_the_new_records_converges(mai, id, tmp_path):
    upper, thread = stacked(mai)
    mai.repo.git("switch", "-q", "main")

    @settings(max_examples=6)
    @given(st.lists(STEPS, min_size=6, max_size=10))
    @example([(0, "land"), (1, "edit ID --into release"), (2, "accept ID"), (2, ACTIONS[0])])
    def converges(steps):
        folder = tmp_path / str(next(SERIAL))
        hub = mai.repo.clone(folder / "hub", "--mirror")
        clones = [mai.at(hub.clone(folder / str(number))) for number in range(3)]
        for number, clone in enumerate(clones):
            clone.repo.env = person(f"P{number}")
            clone.ok("sync", "origin")
        written = set()
        for who, action in steps:
            words = {"land": f"pr submit {id} --squash --push", "sync": "sync origin"}
            line = words.get(action) or f"pr {action}".replace("ID", upper).replace(
                "THREAD", thread
            )
            done = clones[who].run(*line.split())
            assert not done.status or re.search(
                "already|rejected|is not (settled|resolved)", done.stderr
            )
            written |= set(map(json.dumps, clones[who].json("show", upper)["events"]))
        for clone in (*clones, *clones[:2]):
            clone.repo.git("pull", "-q")
            clone.ok("sync", "origin")
        shown = [clone.json("show", upper) for clone in clones]
        assert shown[0] == shown[1] == shown[2]
        assert len({notes_tip(clone.repo) for clone in clones}) == 1
        assert written <= set(map(json.dumps, shown[0]["events"]))

    converges()


def test_the_release_takes_none_of_them_for_a_comment_or_a_verdict(mai, repo, id, old):  # noqa: F811
    upper, thread = stacked(mai)

    def as_released():
        shown = json.loads(old(repo, "mai", "pr", "show", upper, "--json"))
        return {
            key: shown.get(key) for key in ("status", "review", "resolved", "comments", "title")
        }

    before = as_released()
    mai.pr("resolve", upper, thread)
    mai.pr("check", upper, "unit", "--fail")
    mai.pr("submit", id, "--squash")
    mai.pr("edit", upper, "--into", "release")
    assert as_released() == before
    assert "a newer git mai wrote it" in old(repo, "mai", "doctor")
    old(repo, "mai", "pr", "accept", upper)
    shown = mai.json("show", upper)
    assert (shown["targets"][1], shown["reviewOutdated"], shown["openThreads"]) == (
        "release",
        True,
        0,
    )
