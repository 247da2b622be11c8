"""The overview's own words: what the branch does, and how large it is."""

from collections.abc import Sequence

from git_pr.description import quoting
from git_pr.description.areas import main_folders
from git_pr.description.context import Context, line_counts
from git_pr.description.emphasis import emphasis
from git_pr.description.highlights import Point
from git_pr.description.markup import bullets, paragraphs

_MOST_POINTS = 6
_MOST_NAMES_IN_A_SENTENCE = 5
_FILES_WORTH_LOCATING = 4


def write_summary(context: Context, points: Sequence[Point]) -> str:
    words = context.words
    told = _worth_telling(points)
    phrases = [point.phrase(words, quoting.name) for point in told]
    if not phrases:
        return words.say("overview.nothing")
    names = sum(len(point.changes) for point in told)
    if len(phrases) > 2 or (len(phrases) == 2 and names > _MOST_NAMES_IN_A_SENTENCE):
        lead = words.say("overview.lead", size=_size(context))
        return paragraphs(lead, bullets(map(words.capitalised, phrases)))
    key = "overview.one" if len(phrases) == 1 else "overview.two"
    sentence = words.capitalised(words.say(key, first=phrases[0], second=phrases[-1]))
    if len(context.counted) < _FILES_WORTH_LOCATING:
        return sentence
    return words.say("overview.with_size", sentence=sentence, size=_size(context))


def _worth_telling(points: Sequence[Point]) -> list[Point]:
    """What is new or gone comes first, then what is only edited, then what supports the code."""
    table = emphasis()
    least = table.least_share_in_overview * max((point.weight for point in points), default=0)
    minor = {*table.supporting, *table.unspecific} - {"signature"}  # that may break a caller
    told = [point for point in points if point.kind not in minor or point.weight >= least]
    if len(told) == 1:  # the sentence has room for one more
        told += [point for point in points[1:] if point.kind != "uncounted"][:1]
    return sorted(
        told[:_MOST_POINTS], key=lambda p: (p.kind in table.supporting, p.kind in table.unspecific)
    )


def _size(context: Context) -> str:
    words, files = context.words, context.counted
    remarks = [line_counts(files)]
    if uncounted := len(context.branch.files) - len(files):
        remarks.append(words.say("overview.uncounted", count=uncounted))
    extent = words.say("overview.size", count=len(files), lines=words.row(remarks))
    folders = main_folders(files) if len(files) >= _FILES_WORTH_LOCATING else []
    if not folders:
        return extent
    return words.say(
        "overview.where", size=extent, folders=words.series(map(quoting.path, folders))
    )
