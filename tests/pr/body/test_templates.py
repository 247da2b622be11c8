import re
from textwrap import dedent

import pytest

from git_pr.body.blanks import with_issues, without_blanks
from git_pr.body.headings import topic_of
from git_pr.body.layout import Canvas
from git_pr.body.limits import fit_body
from git_pr.body.outline import outline_of
from git_pr.body.templates import Template, choose_template, templates_in
from git_pr.description.blocks import Block, BlockName
from git_pr.description.issues import Claim
from git_shared.errors import Failure
from git_shared.git.repository import Repository

USUAL = ("badges", "overview", "details", "testing", "scores")


def skeleton(template, names=USUAL):
    """The body's lines, each block as [name], or as [## name] if it brings its own heading."""
    blocks = [Block(BlockName(n), "" if n in ("badges", "scores") else n, ("…",)) for n in names]
    body = fit_body(Canvas(outline_of(dedent(template)), "en"), blocks).body
    block = r"<!-- git-pr:begin v1 (\w+) .*\n\n(?:(#+ ).*\n\n)?…\n\n.*"
    return [line for line in re.sub(block, r"[\2\1]", body).split("\n") if line]


def found_in(repo, files):
    commit = repo.commit("Add templates", files)
    return templates_in(Repository.discover(repo.path), commit)


@pytest.mark.parametrize(
    "path",
    [
        "pull_request_template.md",
        "docs/PULL_REQUEST_TEMPLATE.md",
        ".github/Pull_Request_Template.MD",
        ".github/pull_request_template.txt",
        ".github/PULL_REQUEST_TEMPLATE",
        ".GitHub/pull-request-template.md",
        "Docs/pull_request_template/only.md",
    ],
)
def test_every_place_and_letter_case(repo, path):
    decoys = {"src/pull_request_template.md": "no", ".github/ISSUE_TEMPLATE/bug.md": "no"}
    assert choose_template(found_in(repo, {path: "## 概要\n", **decoys}), None).text == "## 概要\n"


def test_the_blanks_of_a_filled_section_make_way_and_those_of_others_stay():
    template = "## 概要\n- \n\n## Issue\nCloses #\n\n## テスト\n- [ ] \n- [ ] lint\n\n## 画面\n- \n"
    assert without_blanks(outline_of(template), USUAL) == (
        "## 概要\n\n## Issue\n<!-- Closes # -->\n\n## テスト\n- [ ] lint\n\n## 画面\n- \n"
    )
    assert "Closes" not in without_blanks(outline_of(template), ["issues"])


@pytest.mark.parametrize(
    "line",
    [
        *("- xxx", "1. ...", "[Describe it here]", "_(fill in or delete)_", "<your summary>"),
        *("Description goes here.", "It changes [REPLACE ME]", "- [ ] TODO", "（ここに記入）"),
        "Replace this paragraph with a description of your change.",
        *("- Fixes #XXXX (the issue's number)", "Resolves #issue-number <!-- if any -->"),
    ],
)
def test_a_placeholder_gives_way(line):
    assert without_blanks(outline_of(f"## Summary\n{line}\n"), USUAL) == "## Summary\n"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "[skip ci]",
            "[Read it here](https://a.test)",
            "- [ ] Run lint",
            "/kind bug",
            "<details>",
        ),
        *("By submitting this, I agree\nto the terms.", "Pick one:\n\n- [x] Fix\n  of a bug"),
        *("Fixes #4", "Risk: low / high", "Paste it:\n  ~~~\n  the log\n  ~~~", "| A |\n|---|"),
        *("<!--\n- xxx\n-->", "```\n...\n```", "- <!-- one\nper line -->", "- `make test`"),
    ],
)
def test_what_only_looks_like_a_placeholder_stays(text):
    template = f"## Summary\n{text}\n"
    assert without_blanks(outline_of(template), USUAL) == template


@pytest.mark.parametrize(
    ("template", "filled"),
    [
        ("- It ends: fixes #\n", "- It ends: fixes #4, fixes a/b#5\n"),
        (
            "Issue: #\nCloses #(issue) <!-- x -->\n",
            "Issue: #\nCloses #4, closes a/b#5 <!-- x -->\n",
        ),
        ("Related issue: #xx\n", "Related issue: #4, a/b#5\n"),
        ("<!--\nFixes #\n-->\n", "<!--\nFixes #\n-->\n"),
        ("## Issues\nFixes #\n", "## Issues\nFixes #\n"),
    ],
)
def test_a_blank_for_the_issue_is_filled(template, filled):
    claims = [Claim("Fixes", "#4"), Claim("Closes", "a/b#5")]
    assert with_issues(outline_of(template), claims) == filled


def test_the_only_section_for_the_change_takes_the_overview_and_the_scores_follow_it():
    assert skeleton("## Checklist\n## Proposed change\n## Merge checklist\n") == [
        *("## Checklist", "[badges]", "## Proposed change", "[overview]", "[details]"),
        *("[## testing]", "[scores]", "## Merge checklist"),
    ]


def test_the_github_folder_comes_before_the_root_and_docs(repo):
    files = {f"{folder}pull_request_template.md": folder for folder in ("docs/", "", ".github/")}
    assert choose_template(found_in(repo, files), None).text == ".github/"


def test_one_among_several_is_chosen_by_name(repo, capsys):
    folder = ".github/PULL_REQUEST_TEMPLATE"
    templates = found_in(repo, {f"{folder}/Bug_Fix.md": "bug", f"{folder}/機能.md": "feature"})
    for name in "bug_fix", "Bug_Fix.md", f"{folder}/bug_fix.md":
        assert choose_template(templates, name).text == "bug"
    assert choose_template(templates, "機能").text == "feature"
    with pytest.raises(Failure, match=r"Bug_Fix\.md, 機能\.md"):
        choose_template(templates, "release")
    assert choose_template(templates, None) is None
    assert "--template" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_front_matter_goes_however_the_file_was_saved(repo, encoding, newline):
    text = "---\nname: Feature\nlabels:\n  - new\n\n---\n\n## 変更の概要\n".replace("\n", newline)
    (template,) = found_in(repo, {"pull_request_template.md": text.encode(encoding)})
    assert template.text == "## 変更の概要\n"


def test_text_between_two_rules_is_not_front_matter():
    text = "---\nNote: read this.\nIt matters a lot.\n---\n"
    assert Template("t.md", text).text == text


def test_an_example_closing_keyword_closes_nothing():
    untouched = "<!-- Fixes #1 -->\n`Closes #2`\nFixes #\n/cc @team\n"
    assert (
        Template("t.md", f"### Closes: #34\n{untouched}").text == f"### Closes: `#34`\n{untouched}"
    )


@pytest.mark.parametrize(
    ("heading", "topic"),
    [
        ("📝 概要（必須）", "overview"),
        ("SUMMARY:", "overview"),
        ("What this PR does / why we need it", "overview"),
        ("2. 変更内容 / Details of changes", "details"),
        ("やったこと", "details"),
        ("やらないこと", None),
        ("How has this been tested?", "testing"),
        ("動作確認", "testing"),
        ("テスト（Test)", "testing"),
        ("Special notes for your reviewer", "notes"),
        ("Changes Introduced", "details"),
        ("Release notes", None),
        ("Type of change", None),
        ("Screenshots (if appropriate)", None),
        ("Latest news", None),
        ("関連する Issue", "issues"),
        (":white_check_mark: Self-checklist", "checklist"),
        ("セルフチェックリスト", "checklist"),
    ],
)
def test_what_a_heading_asks_for(heading, topic):
    assert topic_of(heading) == topic


def test_with_no_template_every_block_brings_its_heading():
    assert skeleton("") == ["[badges]", "[## overview]", "[## details]", "[## testing]", "[scores]"]


def test_sections_are_filled_in_the_templates_order():
    template = """
        ## 動作確認
        <!--
        ## 概要 in a comment is no heading
        -->
        ## スクリーンショット
        ```
        ## 変更内容
        ```
        ## 概要

        ---
        ## セルフチェックリスト
        ### テスト
        - [ ] 書いた
        """
    assert skeleton(template) == [
        *("## 動作確認", "<!--", "## 概要 in a comment is no heading", "-->", "[testing]"),
        *("## スクリーンショット", "```", "## 変更内容", "```"),
        *("[badges]", "## 概要", "[overview]", "[## details]", "---"),
        *("[scores]", "## セルフチェックリスト", "### テスト", "- [ ] 書いた"),
    ]


def test_badges_stay_next_to_the_overview_when_a_section_is_filled_above_it():
    assert skeleton("### Changes\n### Summary\n") == [
        *("### Changes", "[details]", "[### testing]"),
        *("[badges]", "### Summary", "[overview]", "[scores]"),
    ]


def test_bold_lines_serve_as_headings():
    template = "**What this PR does**:\n\n**How to test** *(optional)*:\n\n**Release note**:\n"
    assert skeleton(template, ["overview", "testing"]) == [
        *("**What this PR does**:", "[overview]", "**How to test** *(optional)*:", "[testing]"),
        "**Release note**:",
    ]


def test_a_title_is_not_a_section():
    template = "# Pull request checklist\n## Motivation\n## Sign-off\n"
    assert skeleton(template, ["overview", "scores"]) == [
        *("# Pull request checklist", "## Motivation", "[overview]", "## Sign-off", "[scores]")
    ]


@pytest.mark.parametrize(
    "checklist",
    [
        ["Have you done these?", "- [ ] Signed"],
        ["* [ ] Signed"],
        ["<details>", "<summary>Our checklist</summary>", "</details>"],
    ],
)
def test_scores_go_before_a_checklist_that_has_no_heading(checklist):
    body = skeleton("\n".join(checklist), ["badges", "scores"])
    assert body == ["[badges]", "[scores]", *checklist]


def test_lines_that_end_in_a_colon_serve_as_headings():
    template = "Changes proposed:\n\n-\n-\n\nHow to test:\n1.\n2.\n\n"
    template += "Pictures:\n\n-\n\nChecklist:\n- [ ] a\n"
    assert skeleton(without_blanks(outline_of(template), USUAL)) == [
        *("[badges]", "Changes proposed:", "[overview]", "[details]", "How to test:", "[testing]"),
        *("Pictures:", "-", "[scores]", "Checklist:", "- [ ] a"),
    ]


def test_a_rationale_takes_the_overview_and_the_issues_heading_does_not():
    lines = skeleton("## Which issue does this resolve?\n## Rationale\n")
    assert lines[lines.index("## Rationale") + 1] == "[overview]"


@pytest.mark.parametrize("rest", ["", "\n---\n\n- [ ] I built it\n", "\n## Checklist\n"])
def test_the_description_goes_above_a_line_that_asks_for_that(rest):
    marker = "<!-- Write your description above this line -->"
    lines = skeleton(f"{marker}\n{rest}")
    assert lines.index(marker) == len(USUAL)


def test_a_hint_about_the_title_above_is_no_such_line():
    hint = "<!-- In the title, put a summary above -->"
    assert skeleton(f"{hint}\n\n## Description\n")[0] == hint


@pytest.mark.parametrize(
    "line",
    [
        *("- Ran it in scenario Y.", "This PR fixes/adds/...", "What does `it` do?", "> Say why."),
        *(
            "A short summary of what this does.",
            "- 何を変えたか",
            "Explain the [aim](https://a.test)",
        ),
    ],
)
def test_a_sample_in_a_filled_section_becomes_a_comment(line):
    template = f"## Summary\n{line}\n\n## Screenshots\n{line}\n"
    assert without_blanks(outline_of(template), USUAL) == template.replace(
        line, f"<!-- {line} -->", 1
    )


def test_a_quoted_example_and_a_listed_change_become_comments_but_a_label_stays():
    template = "## Summary\nExample:\n\n> Adds a door.\n\n- paint the shed\n- Ticket:\n"
    assert without_blanks(outline_of(template), USUAL) == (
        "## Summary\n<!-- Example: -->\n\n<!-- > Adds a door. -->\n\n"
        "<!-- - paint the shed -->\n- Ticket:\n"
    )


def test_a_wrapped_prompt_is_hidden_whole_and_the_issue_beside_it_is_not():
    template = "## Summary\nDescribe the changes in your pull\nrequest. Any bugs?\nFixes #\n"
    filled = with_issues(outline_of(template), [Claim("Fixes", "#4")])
    assert without_blanks(outline_of(filled), USUAL) == (
        "## Summary\n<!-- Describe the changes in your pull -->\n<!-- request. Any bugs? -->\n"
        "Fixes #4\n"
    )


def test_the_prompt_of_a_known_section_is_hidden_even_if_nothing_goes_there():
    template = "## Other information\nAnything else?\n\n## Risk\nAny risk?\n"
    assert without_blanks(outline_of(template), USUAL) == template.replace(
        "Anything else?", "<!-- Anything else? -->"
    )


@pytest.mark.parametrize(
    ("template", "lines"),
    [
        ("## What\n## Why\n", ["## What", "[overview]", "## Why", "[## details]"]),
        ("## About\n### What?\n", ["## About", "### What?", "[overview]", "[## details]"]),
        ("## Changes\n## Why\n", ["## Changes", "[overview]", "[details]", "## Why"]),
        ("# What\n---\n# How\n---\n", ["# What", "---", "[overview]", "# How", "---", "[details]"]),
        ("* **What?**\n\n* **How?**\n", ["* **What?**", "[overview]", "* **How?**", "[details]"]),
    ],
)
def test_the_description_reads_in_order(template, lines):
    assert skeleton(template, ["overview", "details"]) == lines


@pytest.mark.parametrize("prompt", ["(Insert a summary here)", "<Short, plain overview here>"])
def test_a_prompt_above_every_heading_is_hidden(prompt):
    rest = "\n\nThank you for helping.\n\n## Reminders\n\n- [ ] Tested\n"
    assert without_blanks(outline_of(prompt + rest), USUAL) == f"<!-- {prompt} -->{rest}"


def test_checkboxes_under_an_unknown_heading_follow_the_description():
    lines = skeleton("## Reminders\n\n- [ ] Tested\n", ["overview"])
    assert lines == ["[## overview]", "## Reminders", "- [ ] Tested"]


def test_a_menu_of_other_templates_is_no_body():
    menu = Template(".github/pull_request_template.md", "- [Fix](?expand=1&template=fix.md)\n")
    fix = Template(".github/PULL_REQUEST_TEMPLATE/fix.md", "## What this does\n")
    assert choose_template([menu, fix], None) is None
    assert topic_of("What this does") == "overview"


@pytest.mark.parametrize(
    "heading", ["# <Title>", "## [PR title]", "# Title goes here", "# 【タイトル】"]
)
def test_a_blank_for_the_title_is_hidden(heading):
    rest = "\n\n## Title\n\n## [Optional] Screenshots\n"
    assert without_blanks(outline_of(heading + rest), USUAL) == f"<!-- {heading} -->{rest}"
