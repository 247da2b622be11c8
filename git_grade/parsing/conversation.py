"""Review comments as findings, and the author's replies as claims."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_grade.findings.finding import Category, Finding, Location
from git_grade.parsing.comments import (
    own_words,
    read_comment,
    without_field_name,
    without_opening_folds,
)
from git_grade.parsing.inline import masked, plain
from git_grade.parsing.leads import read_lead
from git_grade.parsing.locations import cited_in, without_citations
from git_grade.parsing.phrases import normal
from git_grade.parsing.reply_words import is_put_off, reply_words
from git_grade.parsing.vocabulary import is_tagged_as_no_finding, report_words
from git_grade.review import Claim
from git_shared.tables import LinePattern, Pattern

_SENTENCE = Pattern(r".+?(?:[.!?]+(?=\s|$)|[。！？\n]|$)")
_SUGGESTED_CHANGE = LinePattern(r"^ *`{3,}suggestion")


class Thread(Struct, frozen=True):
    """A comment, and what followed it."""

    body: str
    author: str
    reviewed: str
    location: Location | None = None
    is_by_pr_author: bool = False
    is_rejection: bool = False
    replies: tuple[str, ...] = ()  # by the PR's author, oldest first
    resolution: Claim | None = None
    is_withdrawn: bool = False  # by its own writer
    is_vouched_for: bool = False  # its own writer, who is no bot, resolved it
    is_in_review_body: bool = False  # where it may repeat a thread, or an earlier review
    category: Category | None = None  # from the section that it stands in
    title: str = ""


def read_threads(threads: Sequence[Thread]) -> tuple[tuple[Finding, ...], dict[int, Claim]]:
    """The findings, and the claims about them by `n`."""
    has_reviewers = any(not thread.is_by_pr_author for thread in threads)
    findings: list[Finding] = []
    claims = {}
    for thread in threads:
        prefix, text = read_comment(thread.body)
        prefix = thread.category or prefix
        if thread.is_withdrawn or not (prefix or _is_a_finding(thread, text, has_reviewers)):
            continue
        n = len(findings) + 1
        default = Category.MUST_FIX if thread.is_rejection else Category.SUGGESTIONS
        title = thread.title or _title(without_field_name(text), is_rejection=thread.is_rejection)
        locations = (thread.location,) if thread.location else cited_in(plain(text))
        if thread.is_in_review_body and _is_repeated(title, locations, thread.reviewed, findings):
            continue
        findings.append(
            Finding(
                n,
                str(n),
                prefix or default,
                title,
                without_opening_folds(thread.body),
                locations,
                thread.reviewed,
                (thread.author,),
                (thread.author or "anonymous") if thread.is_vouched_for else None,
            )
        )
        if claim := _claim(thread):
            claims[n] = claim
    return tuple(findings), claims


def read_reply(body: str) -> Claim | None:
    """What a reply says became of the finding, if it says."""
    words = reply_words()
    text = " ".join(plain(own_words(body)).split())
    statements = [each for each in _sentences(text) if not each.endswith(("?", "？"))]
    said = " ".join(statements)
    clauses = [
        _without_openers(part) for each in statements for part in re.split(r"[,;—–]| - ", each)
    ]
    if any(words.skipped.opens(clause) for clause in clauses):
        return Claim(False, said)
    if any((words.fixed | words.changed).opens(clause) for clause in clauses):
        return Claim(True, said)
    if words.promises.search(normal(said)) and not is_put_off(said):
        return Claim(True, said, is_certain=False, is_promise=True)
    if (words.skipped | words.excuses | words.declining | words.causes).found_in(said):
        return Claim(False, said)
    return Claim(True, said, is_certain=False) if words.fixed.found_in(said) else None


def _is_repeated(
    title: str, places: Sequence[Location], reviewed: str, earlier: Sequence[Finding]
) -> bool:
    """The same words about the same file. Within one commit, other lines make it another."""
    paths = [place.path for place in places]
    return any(
        each.title.casefold() == title.casefold()
        and [place.path for place in each.locations] == paths
        and (each.reviewed != reviewed or tuple(places) == each.locations)
        for each in earlier
    )


def _claim(thread: Thread) -> Claim | None:
    if said := next(filter(None, map(read_reply, reversed(thread.replies))), None):
        return said
    if thread.resolution and thread.replies:
        return Claim(True, is_certain=False)  # the replies may have settled it another way
    return thread.resolution


def _title(text: str, *, is_rejection: bool) -> str:
    """The first sentence that asks for something: a comment may open with thanks."""
    lead = read_lead(text)
    if lead.is_bold and lead.title and not is_rejection and _asks_for_change(lead.title):
        return lead.title
    says_something = (lambda each: not _only_points(each)) if is_rejection else _asks_for_change
    asked = [each for each in _sentences(lead.rest) if says_something(each)]
    if asked and lead.title not in asked[0]:
        return read_lead(asked[0]).title
    return lead.title or "Suggested change"


def _is_a_finding(thread: Thread, text: str, has_reviewers: bool) -> bool:
    said = plain(text)
    if thread.is_rejection:
        return not _only_points(said)
    if thread.is_by_pr_author and (has_reviewers or _is_a_report_of_work(said)):
        return False
    if is_tagged_as_no_finding(said):
        return False
    return bool(_SUGGESTED_CHANGE.search(thread.body)) or any(
        map(_asks_for_change, _sentences(said))
    )


def _is_a_report_of_work(text: str) -> bool:
    words = reply_words()
    return (words.fixed | words.changed | words.skipped).opens(_without_openers(text))


def _only_points(reason: str) -> bool:
    words = reply_words()
    said = (words.pointers | words.empty_words).removed_from(without_citations(reason))
    return not said.strip(" 0123456789")


def _asks_for_change(sentence: str) -> bool:
    words = reply_words()
    if sentence.rstrip("。").endswith(("?", "？", "ですか", "ますか")):
        return words.polite_requests.opens(sentence) and not words.explaining.found_in(sentence)
    if report_words().nothing.match(sentence):
        return False
    opens_with_praise = (words.praise | words.opening_praise).opens(_without_openers(sentence))
    if opens_with_praise or words.praise.closes(sentence):
        return bool(words.requests.found_in(sentence))
    return any(map(str.isalpha, sentence))


def _without_openers(text: str) -> str:
    """ "This is really neat" without its first three words."""
    said = normal(re.sub(r"@[\w-]+", "", text)).split()
    openers = reply_words().praise_openers
    start = next((at for at, word in enumerate(said) if word not in openers), len(said))
    return " ".join(said[start:])


def _sentences(text: str) -> Iterator[str]:
    unwrapped = re.sub(r"\n(?=[a-z])", " ", text)
    return (
        unwrapped[slice(*found.span())].strip() for found in _SENTENCE.finditer(masked(unwrapped))
    )
