"""What the author wrote beside the code, to say what it is for."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice, pairwise, takewhile

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.behaviour.subjects import subject_of
from git_shared.code.source import Symbol
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version
from git_shared.place import Place

_MOST_LINES = 40
_MOST_REMOVED = 200
_LEAST_WORDS = 4
_EXPLAINING = 7  # words; a shorter comment mostly labels the next line
_LEAST_NEWS = 3  # words that are not its name's
_PLAIN = 0.6  # of its words; with fewer, it is a table or a sketch
_MOST_COMMENTS = 4
_LONGEST = 340
_BRIEF = 120  # characters of a paragraph that may only lead in to the next
_RAGGED = 8  # characters by which a line that is wrapped by hand may fall short
_OPENERS = ("this", "the", "it", "we", "if", "only", "note", "see", "related")
_JOINING = "a an the of to in on at by for from with and or that so is see"
_UNFINISHED = (*",;:(-", *(f" {word}" for word in _JOINING.split()))
_TAG = re.compile(r"</?(?:summary|p)>|^[/*!?#\s]+|\"{3}|\*+/$| \*+$")
_REFERENCE = re.compile(  # to code, as Javadoc, rustdoc, C# and KDoc write it
    r"\{@(?:code|link) #?([^{}]+)\}|\[`([^`]+)`\](?!\()"
    r'|<(?:see|\w*paramref) \w+="([^"{(]+)[^"]*" ?/>'
    r"|(?<!\S)\[([A-Z]?[a-z][\w.]+)\](?![(\[])(?=(?:[^`]*`[^`]*`)*[^`]*$)"
)
_NO_PROSE = re.compile(
    r"[@:-]|```|<(?!see |\w*paramref )|\d[.)] "
    r"|(?:TODO|FIXME|MARK|NOTE|Copyright|SPDX|eslint|nolint|noqa|[a-z]+:[a-z]|type:)"
    r"|.*[;{}=]$"
)
# The author wonders, labels a condition, or goes on from a comment that is not quoted.
_ASIDE = (
    r"(?i:otherwise|however|else|then|next|finally|not sure|maybe|if(?!.*(?:,| then )))\b"
    r"|.*\?(?: |$)"
)
_SENTENCE = re.compile(r".+?(?:(?<!e\.g)(?<!i\.e)\.(?= |$)|。|$)")
_DESCRIBED = re.compile(r'(?i)\b(?:title|summary|description)(?: ?[=:] ?|\()"([^"]+)"')
_LEGAL = re.compile(r"(?i)licen[cs]e|copyright|©|\(c\)|part of|created by|frozen_|generated")
_QUOTES = ('"""', "'''")


def summary_of(file: FileDiff, symbol: Symbol) -> str:
    """How its doc comment or annotation opens, if that says more than its name."""
    first, added = symbol.lines.start, file.change.added_lines
    above = _above(file.new, first)  # an old line of it may be left from another definition
    lines = [line for at, line in enumerate(above, first - len(above)) if at in added]
    lines = lines or _inside(file.new, symbol)
    words = _opening(lines)
    words = words or _opening(_DESCRIBED.findall(" ".join(symbol.decorators))[:1])
    return words if _has_news(words, symbol.name) else ""


def _has_news(words: str, name: str) -> bool:
    return len(stems(words) - stems(name)) >= _LEAST_NEWS or not words.isascii()


def heading_of(version: Version) -> str:
    """The opening of the comment right above a file's first line of code, or its string."""
    first = next(
        (
            at
            for at in range(1, _MOST_LINES)
            if at > len(version.lines) or version.code_at(at).strip()
        ),
        1,
    )
    is_own = any(one.lines.start == first for one in version.source.symbols)
    words = _opening(
        _above(version, first) or _quoted("\n".join(version.lines[first - 1 : _MOST_LINES]))
    )
    return "" if is_own or _LEGAL.search(words) else words


def of_comments(file: FileDiff) -> Iterator[Behaviour]:
    """The longest that the branch writes, of those that are long enough to explain something."""
    version, added = file.new, file.change.added_lines
    alone = (at for at in sorted(added) if _is_comment(version, at) and not version.is_test_at(at))
    runs = [[at for _, at in run] for _, run in groupby(enumerate(alone), lambda x: x[1] - x[0])]
    runs = [run for run in runs if not _goes_on(version, run[0] - 1)]
    runs = sorted(runs, key=len, reverse=True)[:_MOST_COMMENTS]
    homes = [file] if file.old.exists else file.diff.files  # a new file takes code from others
    removed = (
        (x.old, at) for x in homes if runs and x.before for at in sorted(x.change.removed_lines)
    )
    gone = [stems(_wrapped_at(*each)) for each in islice(removed, _MOST_REMOVED)]
    for run in runs:
        words = _if_new(file, [version.lines[at - 1].strip() for at in run])
        is_long = len(words.split()) >= _EXPLAINING or not words.isascii()
        if is_long and not (
            re.match(_ASIDE, words) or _LEGAL.search(words) or is_reworded(words, gone)
        ):
            line = min(run[-1] + 1, len(version.lines))
            subject = subject_of(file, version.source.enclosing(line))
            hunk = next(one for one in file.change.hunks if run[0] in one.new)
            times = rules().times["reason"] if rules().reasoning.search(words) else 1
            deed, place = Deed("explained", words=words), Place(file.path, line)
            yield fact(deed, place, subject, times=times, lines=len(hunk.new) / 3)


def _is_comment(version: Version, line: int) -> bool:
    has_text = 0 < line <= len(version.lines) and version.lines[line - 1].strip()
    return bool(has_text and not version.code_at(line).strip())


def _goes_on(version: Version, line: int) -> bool:
    """Whether the line has a comment whose sentence is not over."""
    return line > 0 and version.comment_at(line)[-1:] not in ("", ".")


def _wrapped_at(version: Version, line: int) -> str:
    """The comment on a line, with the next line's, where its sentence may go on."""
    comment = version.comment_at(line)
    return comment and " ".join(map(version.comment_at, version.within(range(line, line + 2))))


def is_reworded(text: str, gone: Iterable[set[str]]) -> bool:
    """Whether one of the removed lines, given by its stems, has most of its words."""
    own = stems(text)
    return any(2 * len(own & one) > max(len(own), 2) for one in gone)


def comment_above(file: FileDiff, line: int) -> str:
    """How it opens, if the branch writes it."""
    lines = _above(file.new, line)
    return _if_new(file, lines) if line - len(lines) in file.change.added_lines else ""


def _if_new(file: FileDiff, lines: list[str]) -> str:
    """How a comment opens, unless one of the changed files had its first words."""
    first = next(filter(None, (_TAG.sub("", one).strip(" .") for one in lines)), "")
    return "" if any(first in one.old.text for one in file.diff.files) else _opening(lines)


def _opening(lines: list[str]) -> str:
    """As many whole sentences as there is room for."""
    untagged = (_TAG.sub("", one).strip() for one in lines)
    prose = takewhile(
        lambda x: not _NO_PROSE.match(x), (x for x in untagged if " " in x or "://" not in x)
    )
    first, *others = [
        _unwrapped(list(each)) for is_text, each in groupby(prose, bool) if is_text
    ] or [""]
    goes_on = len(first) < _BRIEF and first.endswith(".")
    text = _REFERENCE.sub(r"`\1\2\3\4`", " ".join([first, *others[:goes_on]]).replace("``", "`"))
    openings = (text[: found.end()] for found in _SENTENCE.finditer(text[: _LONGEST + 1]))
    fitting = [one for one in openings if len(one) <= _LONGEST and not one.endswith(_UNFINISHED)]
    sentence = fitting[-1] if fitting else ""
    words = sentence.split()
    plain = sum(one.rstrip(".,;:").replace("'", "").isalpha() or one[0] == "`" for one in words)
    is_prose = plain >= max(_LEAST_WORDS - 1, len(words) * _PLAIN) and len(words) >= _LEAST_WORDS
    is_prose |= not sentence.isascii()
    return scrubbed(sentence) if is_prose else ""


def _unwrapped(lines: list[str]) -> str:
    """With a stroke after each line that ends a sentence without a full stop."""
    text = lines[0]
    for line, following in pairwise(lines):
        word = following.split()[0].rstrip(",:")
        is_capital = word.isalpha() and word.istitle()
        if lines[0][0].isupper() and lines[-1].endswith("."):  # a capital may be a name's
            opens = is_capital and word.lower() in _OPENERS
        else:
            opens = is_capital or (word in _OPENERS and word != "the")
        is_short = len(line) + len(word) + _RAGGED < max(map(len, lines))
        is_ended = (opens or is_short) and not line.endswith((".", *_UNFINISHED))
        text += f" {'/ ' * is_ended}{following}"
    return text


def _above(version: Version, first: int) -> list[str]:
    lines = []
    for at in range(first - 1, max(0, first - _MOST_LINES), -1):
        line = version.lines[at - 1].strip()
        if version.code_at(at).strip() or not line or line.endswith(_QUOTES):
            break
        lines.append(line)
    return lines[::-1]


def _inside(version: Version, symbol: Symbol) -> list[str]:
    """A string that opens its body, where a colon ends its head."""
    lines = version.lines[symbol.line - 1 : symbol.end_line][:_MOST_LINES]
    head = next((at for at, line in enumerate(lines) if line.rstrip().endswith(":")), len(lines))
    return _quoted("\n".join(lines[head + 1 :]).lstrip())


def _quoted(body: str) -> list[str]:
    return body.split(body[:3])[1].split("\n") if body.startswith(_QUOTES) else []
