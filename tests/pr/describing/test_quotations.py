"""How commit messages are quoted."""

import pytest

from git_pr.description.issues import closing_claims
from git_pr.description.quoting import quotation
from tests.pr.describing.test_overview import CODE


@pytest.mark.parametrize(
    ("said", "room", "shown"),
    [
        (
            "Trim it ([the guide](https://a.test/b_(c))) ([#12](../12))",
            80,
            "Trim it (the guide) (#12)",
        ),
        ("See [`run` here](https://a.test) <!-- why -->", 80, "See `run` here"),
        (
            "**Fixed**: it is *not* slow in <https://a.test>",
            80,
            "Fixed: it is not slow in https://a.test",
        ),
        ("Pass *args and **kwargs to a[0](x)", 80, r"Pass \*args and \*\*kwargs to a\[0\](x)"),
        ("Keep `[a](b.c)` and `**d**`", 80, "Keep `[a](b.c)` and `**d**`"),
        ("Now run `git pr --dry-run` first", 20, "Now run …"),
        ("It is the same as #12345", 21, "It is the same as …"),
        ("合計の計算を直すため#12345", 13, "合計の計算を直すため …"),
    ],
)
def test_a_quotation_reads_as_its_author_meant(said, room, shown):
    assert quotation(said, room) == shown


def test_a_body_keeps_its_shape_and_loses_its_template(change):
    body = (
        "## Why\n<!-- Say\n\nwhy. -->\nThey wrote:\n> it never\n> starts\n\n1. Stop\n2. Start\n\n"
        "Rename the entry\nDrop the flag\n\n- [x] I read the\nwhole guide"
    )
    assert (
        "> They wrote:\n>\n> > it never starts\n>\n> 1. Stop\n> 2. Start\n>\n"
        "> Rename the entry\n>\n> Drop the flag"
    ) in (overview := change({}, CODE, f"Start\n\n{body}").overview)
    assert "guide" not in overview


class Said:
    subject = "Start"

    def __init__(self, body):
        self.body = body


@pytest.mark.parametrize(
    "body",
    [
        "Its notes say:\n> Fixes #1",
        "From the release notes:\n\n- Faster\n- Fixes #1",
        'The last one said "fixes #1".',
        "It logs:\n\n    error: fixes #1",
        "A follow-up\nwill fix #1.",
        "We'll fix #1 soon.",
        "TODO: fix #1",
        "Fix #1 in a later change.",
        "More is needed to fix #1.",
        "That was already fixed #1.",
        "Follow-up to #2, which closed #1 but left this out.",
        "Fixes #1 (partially)",
    ],
)
def test_a_claim_that_is_quoted_or_put_off_closes_nothing(body):
    assert closing_claims([Said(body)]) == []


@pytest.mark.parametrize(
    "body",
    [
        "Do not crash on empty input, fixes #1",
        "The rest is for a follow-up\nFixes #1",
        "This will fix #1.",
        "Trim it to fix #1. The rest comes later.",
        "Release notes:\n- Fixes #2\n\nFixes #1",
        "> It crashes\n\n- Fixes #1\n- More comes later",
    ],
)
def test_a_present_claim_beside_a_doubt_still_closes(body):
    assert [claim.issue for claim in closing_claims([Said(body)])] == ["#1"]


def test_a_squashed_list_gives_its_prose(change):
    log = (
        "* Round the total\n\nCents were lost. It also renames two tests.\n\n* cleanup\n\n"
        "* docs: mention it\n\nIn the guide.\n\n* Make rounding optional\n\nSome shops must not."
    )
    overview = change({}, CODE, f"Round the total (#7)\n\n{log}").overview
    assert "\n\n> Cents were lost. It also renames two tests.\n\nFrom the diff" in overview


def test_a_squashed_commit_with_only_trailers_gives_way_to_the_next(change):
    log = (
        "* Ignore logs\n\nSigned-off-by: A <a@example.com>\n\n* Round the total\n\nCents were lost."
    )
    assert "> Cents were lost." in change({}, CODE, f"Round the total (#7)\n\n{log}").overview


def test_a_squashed_list_without_prose_is_not_quoted(change):
    log = "* feat: round totals\n\n* feat: Add a switch\n\n* fix: prettier\n\n* Add tests"
    overview = change({}, CODE, f"feat: Round totals (#7)\n\n{log}").overview
    assert "From the commit" not in overview


def test_a_list_that_holds_the_title_is_one_of_commits(change):
    overview = change({}, CODE, "Round totals (#7)\n\n* Fix the build\n* #3 round totals").overview
    assert "From the commit" not in overview


def test_a_squashed_commit_that_only_prepares_gives_way(change):
    log = "* Raise the Java version\n\nIt is needed.\n\n* Round the total\n\nCents were lost."
    overview = change({}, CODE, f"Round the total (#7)\n\n{log}").overview
    assert "> Cents were lost." in overview
    assert "Java" not in overview


def test_an_authors_own_list_is_no_squashed_one(change):
    overview = change({}, CODE, "Round totals (#7)\n\n* Fix the cents\n* Drop the flag").overview
    assert "> - Fix the cents\n> - Drop the flag" in overview


def test_a_before_and_after_that_would_read_the_same_are_left_out(change):
    log = (
        "It was logged.\n\nBefore:\n\npg://me:hunter22@db\n\nAfter:\n\npg://me:****@db\n\nNo more."
    )
    overview = change({}, CODE, f"Mask it\n\n{log}").overview
    assert "> It was logged. …\n>\n> No more.\n" in overview


def test_tidying_beside_the_one_commit_that_does_the_work_is_not_quoted(repo, change, describe):
    change({}, CODE, "Start the app\n\nIt never ran.")
    repo.commit("Run linter", {path: f"{text}\n" for path, text in CODE.items()})
    assert describe().overview.startswith("From the commit message:\n\n> It never ran.\n\n")


@pytest.mark.parametrize(
    ("message", "is_quoted"),
    [
        ("Made the message on start much clearer", False),
        ("Start again\n\nThis will address review comments.", False),
        ("fix: start only once", True),
    ],
)
def test_a_touch_up_is_quoted_only_if_it_stands_for_something(
    repo, change, describe, message, is_quoted
):
    change({}, CODE, "Start the app")
    repo.commit(message, {path: f"{text}\n" for path, text in CODE.items()})
    assert (message.split("\n")[0] in describe().overview) == is_quoted


def test_tests_that_an_earlier_commit_said_were_missing_are_quoted(repo, change, describe):
    change({}, CODE, "Start the app\n\nNot yet tested.")
    repo.commit("Add tests", {"tests/test_app.py": "def test_a():\n    pass\n"})
    assert "- Add tests" in describe().overview


def test_a_squashed_commit_is_not_quoted_on_an_option_that_a_later_one_dropped(change):
    log = "* Start it\n\nAdds a start_early option.\n\nIt helps.\n\n* Always start\n\nNo option."
    assert "\n\n> …\n>\n> It helps.\n" in change({}, CODE, f"Start it (#7)\n\n{log}").overview


def test_a_squashed_list_without_gaps_is_not_quoted(change):
    log = "* Start it\n* Update the API\n* Remove a blank"
    assert "From the commit" not in change({}, CODE, f"Start it (#7)\n\n{log}").overview


def test_a_commit_whose_lines_were_all_replaced_is_not_quoted(repo, change, describe):
    start = "def check(name):\n    log_the_name(name)\n"
    change({}, {"a.py": start}, "Check the name")
    repo.commit("Coerce it\n\nAny value will do.", {"a.py": f"{start}    return str(name)\n"})
    repo.commit("Refuse it\n\nOnly text will do.", {"a.py": f"{start}    assert name.strip()\n"})
    overview = describe().overview
    assert "Refuse it" in overview
    assert "Coerce" not in overview


def test_a_commit_that_mends_the_branch_is_not_quoted_on_how(repo, change, describe):
    start = "def check(name):\n    log_the_name(name)\n    save_the_name(name)\n"
    change({}, {"a.py": f"{start}    return str(name)\n"}, "Check the name")
    message = "fix: refuse a name that is only blank\n\nThe coercion is gone again."
    repo.commit(message, {"a.py": f"{start}    assert name.strip()\n"})
    assert "coercion" not in describe().overview


def test_a_commit_that_was_reworked_is_quoted_only_up_to_what_changed(repo, change, describe):
    def export(step):
        steps = "".join(f"    {step}_{at}(rows)\n" for at in range(30))
        return {"a.py": f"def export(rows):\n    check_the_rows(rows)\n{steps}"}

    body = "Auditors ask for files. It streams the rows.\n\nA chunk has 4 rows."
    change({}, export("send"), f"Export the rows\n\n{body}")
    repo.commit("Export rows without streaming", export("write"))
    overview = describe().overview
    assert "Auditors ask for files. …" in overview
    assert "It streams" not in overview
    assert "chunk" not in overview


def test_a_paragraph_on_a_call_that_a_later_commit_took_out_is_left_out(repo, change, describe):
    old = "def show(a):\n    return as_text(a)\n\n\ndef check(name):\n    pass\n"
    start = old.replace("pass", "log_the_name(name)\n    count_the_name(name)")
    message = "Check the name\n\nIt crashed.\n\nCoerce with as_text."
    change({"a.py": old}, {"a.py": f"{start}    return as_text(name)\n"}, message)
    repo.commit("Tweak", {"a.py": f"{start}    return name or ''\n"})
    assert "> It crashed. …\n\n" in (overview := describe().overview)
    assert "Coerce" not in overview


def test_a_later_subject_on_the_same_matter_follows_a_squashed_commits_words(change):
    log = "* Keep it\n\nA retry keeps the creation time.\n\n* Keep the creation time only if asked"
    overview = change({}, CODE, f"Keep it (#7)\n\n{log}\n\n* Sort the imports").overview
    assert "creation time.\n>\n> - Keep the creation time only if asked\n\n" in overview


def test_a_commit_that_narrows_what_the_first_one_claims_is_listed(repo, change, describe):
    start = "def show(body):\n    indent_markup(body)\n    colour_markup(body)\n"
    message = "Indent markup\n\nBoth buffered and streamed bodies are indented."
    change({}, {"a.py": f"{start}    indent_stream(body)\n"}, message)
    repo.commit("Leave streamed bodies alone", {"a.py": start})
    assert "- Leave streamed bodies alone (" in describe().overview


def test_a_bots_summary_is_not_the_authors(change):
    body = "It was slow.\n\n@someone\n\n<!-- BOT_SUMMARY -->\n> Medium risk.\n<!-- /BOT_SUMMARY -->"
    assert "> It was slow.\n\nFrom the diff" in change({}, CODE, f"Start it\n\n{body}").overview


def test_notes_on_testing_do_not_run_on_from_the_reason(change):
    body = "## Summary\n\nIt was slow.\n\n## Testing\n\n- Ran it twice"
    assert "> It was slow. …\n\nFrom the diff" in change({}, CODE, f"Start it\n\n{body}").overview


def test_a_second_piece_of_work_in_the_same_file_is_quoted(repo, change, describe):
    def option(name):
        return "".join(f"def {name}_{n}():\n    return read_{name}({n})\n" for n in range(8))

    change({"cli.py": "import os\n"}, {"cli.py": option("path")}, "Read the path option")
    repo.commit("Read the colour option", {"cli.py": option("path") + option("colour")})
    assert "- Read the colour option" in describe().overview


def test_a_message_that_repeats_itself_is_quoted_once(change):
    said = "Static hosts cannot route.\n\nA setting chooses the router."
    overview = change({}, CODE, f"Route by hash\n\n{said}\n\nfeat: route\n\n{said}").overview
    assert "> Static hosts cannot route.\n>\n> A setting chooses the router.\n\n" in overview
    assert overview.count("Static hosts") == 1


def test_a_comment_mark_in_code_is_the_authors_text(change):
    said = "In HTML, `<!-->` is a whole comment. In XML, only `-->` ends one."
    assert said in change({}, CODE, f"Open comments\n\n{said}").overview


def test_a_squash_is_not_explained_by_a_commit_that_only_mended_it(change):
    later = "* fix: refuse a missing file\n\nA named file that is not there is a typo."
    overview = change({}, CODE, f"Start it (#7)\n\n* Start it\n\n{later}\n\n* Add tests").overview
    assert "From the commit" not in overview


def test_a_squash_is_explained_by_a_first_subject_that_says_much_more(change):
    first = "Start it when the clock strikes, or when a key is pressed"
    assert first in change({}, CODE, f"Start it (#7)\n\n* {first}\n\n* Add tests").overview


def test_support_that_is_dropped_in_a_manifest_is_quoted(repo, change, describe):
    change(
        {"requirements.txt": "flask>=2\n"}, {"requirements.txt": "flask>=2\n", **CODE}, "Start it"
    )
    repo.commit(
        "Drop support for Flask 2, which has no such hook", {"requirements.txt": "flask>=3\n"}
    )
    assert "- Drop support for Flask 2" in describe().overview


def test_a_squashed_commit_may_name_code_that_lies_outside_the_diff(change):
    log = "* Start it\n\nThe job_runner never woke.\n\n* Always start\n\nNo option."
    assert "The job_runner never woke." in change({}, CODE, f"Start it (#7)\n\n{log}").overview


def test_prose_keeps_a_subject_that_says_more_than_the_title(change):
    log = "* Open the port before the first request\n\nThis avoids a wait.\n\n* Add tests"
    overview = change({}, CODE, f"Start it (#7)\n\n{log}").overview
    assert "> - Open the port before the first request\n>\n> This avoids a wait." in overview


def test_a_subject_on_a_flag_that_was_renamed_is_not_quoted(repo, change, describe):
    start = "def start(parser):\n    parser.add_argument('%s')\n    parser.print_the_usage()\n"
    change({}, CODE, "Start the app")
    repo.commit("Add --get-mode to the parser", {"cli.py": start % "--get-mode"})
    repo.commit("Shorten it", {"cli.py": start % "--mode"})
    assert "get-mode" not in describe().overview


def test_an_item_on_a_number_that_a_later_commit_took_back_is_left_out(repo, change, describe):
    message = "Start the app\n\n- Raise the least version to 138\n- Start at once"
    change({"v.py": "least = 120\n"}, {"v.py": "least = 138\n", **CODE}, message)
    repo.commit("Revert the least version", {"v.py": "least = 120\n"})
    overview = describe().overview
    assert "> - Start at once" in overview
    assert "version" not in overview


def test_a_squashed_commit_is_quoted_whole_and_without_the_fix_that_follows_it(change):
    log = "* Start it\n\nTwo fixes:\n\n1. Wake.\n\n2. Wait.\n\n* fix: wait less\n\nThat was long."
    overview = change({}, CODE, f"Start it (#7)\n\n{log}").overview
    assert "> Two fixes:\n>\n> 1. Wake.\n> 2. Wait.\n" in overview
    assert "That was long" not in overview


def test_a_word_of_a_comment_that_went_takes_no_paragraph_with_it(repo, change, describe):
    code = "def start():\n    wake_the_cores()\n"
    change({}, {"a.py": f"# For all CPUs\n{code}"}, "Start it\n\nIt slept.\n\nWake the CPUs.")
    repo.commit("Tweak", {"a.py": code})
    assert "> It slept.\n>\n> Wake the CPUs.\n" in describe().overview


def test_a_passage_on_a_file_that_the_branch_lacks_leaves_a_gap(change):
    body = "- Add app/run.py\n- Add app/bench.py\n- Drop app/old.py\n- Read etc/app.ini"
    files = {"app/old.py": "a = 1\n"}, {"app/old.py": None, "app/run.py": "run()\n"}
    overview = change(*files, f"Start it\n\n{body}").overview
    assert "> - Add app/run.py …\n" in overview
    assert "> - Drop app/old.py\n> - Read etc/app.ini\n" in overview


@pytest.mark.parametrize(("rows", "gap"), [(1, "\n>\n> - 9 ms"), (400, " …")])
def test_a_long_body_gives_the_sections_that_say_what_and_why(change, rows, gap):
    body = "## Summary\nIt is faster.\n## Timings\n" + "- 9 ms\n" * rows + "## Why\nIt slept."
    overview = change({}, CODE, f"Start it\n\n{body}").overview
    assert f"> It is faster.{gap}\n>\n> It slept.\n" in overview


def test_tidying_of_the_branchs_own_lines_is_not_quoted_for_its_reason(repo, change, describe):
    start = "".join(f"def start_{n}():\n    return run({n})\n" for n in range(12))
    change({}, {"app.py": start}, "Start the app")
    message = "fix: satisfy clippy\n\nUse an alias."
    repo.commit(message, {"app.py": start.replace("run(0)", "alias(0)")})
    assert "From the commit" not in describe().overview


@pytest.mark.parametrize(("body", "is_quoted"), [("Start the app.", False), ("起動しない。", True)])
def test_a_body_that_only_repeats_its_subject_is_not_quoted(change, body, is_quoted):
    assert (body in change({}, CODE, f"Start the app at once\n\n{body}").overview) == is_quoted


def test_a_folded_log_gives_way_to_what_follows_it(change):
    body = "It crashed.\n\n<details>\nTraceback:\n  line 1\n</details>\n\nA flag is set instead."
    overview = change({}, CODE, f"Round the total\n\n{body}").overview
    assert "> It crashed. …\n>\n> A flag is set instead." in overview


def test_a_command_on_several_lines_keeps_them(change):
    overview = change({}, CODE, "Round the total\n\nRun it so:\n\n  till \\\n    --round").overview
    assert "> till \\\n>   --round\n" in overview


def test_a_credit_is_no_explanation(change):
    assert "From the commit" not in change({}, CODE, "Round the total\n\nCredit: @someone").overview


def test_aligned_columns_keep_their_lines(change):
    columns = "load    percent\nheat    degrees"
    overview = change({}, CODE, f"Start it\n\n{columns}").overview
    assert "> ```\n> load    percent\n> heat    degrees\n> ```" in overview


def test_a_later_fix_is_listed_though_it_also_mends_the_branchs_tests(repo, change, describe):
    def cases(call):
        return "".join(f"def test_{n}():\n    assert {call}({n})\n" for n in range(40))

    change({}, {**CODE, "tests/test_app.py": cases("start")}, "Fix the start")
    sink = "".join(f"def close_{n}(stream):\n    stream.close({n})\n" for n in range(4))
    subject = "Fix the sink not closing its stream on errors"
    repo.commit(subject, {"sink.py": sink, "tests/test_app.py": cases("close")})
    assert f"- {subject} (" in describe().overview


def test_a_merged_pull_request_keeps_its_main_commits_reason(repo, change, describe):
    change({}, CODE, "Start the app")
    repo.branch("part", "topic")
    repo.commit("Bound the size\n\nA huge one stalls it.", {"size.py": "most = 10\n"})
    repo.commit("Raise the size\n\nAs asked.", {"size.py": "most = 20\n"})
    repo.git("switch", "-q", "topic")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #7 from a/b\n\nBound sizes", "part")
    assert "- Bound sizes (#7)\n  > A huge one stalls it.\n\n" in describe().overview


def test_a_long_name_on_the_next_line_opens_no_paragraph(change):
    body = "It is refused\nif it would exceed\nSettings.MOST_DIGITS digits."
    assert "exceed Settings.MOST_DIGITS digits." in change({}, CODE, f"Bound it\n\n{body}").overview
