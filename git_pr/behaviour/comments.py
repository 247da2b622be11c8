"""What the author wrote beside the code, to say what it is for."""

import re
from collections.abc import Iterable
from itertools import chain, dropwhile, islice, pairwise, takewhile

from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import stems
from git_shared.code.source import Symbol
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version

_MOST_LINES = 40
_MOST_REMOVED = 200
_LEAST_WORDS = 4
_EXPLAINING = 7  # words; a shorter comment mostly labels the next line
_LEAST_NEWS = 3  # words that are not its name's
_PLAIN = 0.6  # of its words; with fewer, it is a table or a sketch
_OPENING = 30  # characters by which an old comment is known again
_MOST_COMMENTS = 4
_LONGEST = 220
_RAGGED = 8  # characters by which a line that is wrapped by hand may fall short
_OPENERS = ("this", "the", "it", "we", "if", "only", "note", "see", "related")
_JOINING = "a an the of to in on at by for from with and or that so is see"
_UNFINISHED = (*",;:(-", *(f" {word}" for word in _JOINING.split()))
_TAG = re.compile(r"</?(?:summary|p)>|^[/*!?#\s]+|\*+/$| \*+$")
_REFERENCE = re.compile(  # to code, as Javadoc, rustdoc, C# and KDoc write it
    r"\{@(?:code|link) #?([^{}]+)\}|\[`([^`]+)`\](?!\()"
    r'|<(?:see|\w*paramref) \w+="([^"{(]+)[^"]*" ?/>'
    r"|(?<!\S)\[([A-Z]?[a-z][\w.]+)\](?![(\[])(?=(?:[^`]*`[^`]*`)*[^`]*$)"
)
_NO_PROSE = re.compile(
    r"[@:-]|<(?!see |\w*paramref )|\d[.)] "
    r"|(?:TODO|FIXME|MARK|NOTE|Copyright|SPDX|eslint|nolint|noqa|[a-z]+:[a-z]|type:)"
    r"|.*[;{}=]$"
)
# The author wonders, labels a condition, or goes on from a comment that is not quoted.
_ASIDE = r"(?i:otherwise|else|then|next|finally|not sure|maybe|if(?!.*(?:,| then )))\b|.*\?(?: |$)"
_SENTENCE = re.compile(r".+?(?:(?<!e\.g)(?<!i\.e)\.(?= |$)|。|$)")
_DESCRIBED = re.compile(r'(?i)\b(?:title|summary|description)(?: ?[=:] ?|\()"([^"]+)"')
_LEGAL = re.compile(r"(?i)licen[cs]e|copyright|©|\(c\)|part of|created by|frozen_|generated")
_QUOTES = ('"""', "'''")


def summary_of(version: Version, symbol: Symbol) -> str:
    """How its doc comment or annotation opens, if that says more than its name."""
    lines = _above(version, symbol.lines.start) or _inside(version, symbol)
    words = _first_sentence(lines, name=symbol.name)
    words = words or _first_sentence(_DESCRIBED.findall(" ".join(symbol.decorators))[:1])
    return words if _has_news(words, symbol.name) else ""


def _has_news(words: str, name: str) -> bool:
    return len(stems(words) - stems(name)) >= _LEAST_NEWS or not words.isascii()


def heading_of(version: Version) -> str:
    """The first sentence of the comment right above a file's first line of code, or its string."""
    first = next(
        (
            at
            for at in range(1, _MOST_LINES)
            if at > len(version.lines) or version.code_at(at).strip()
        ),
        1,
    )
    is_own = any(one.lines.start == first for one in version.source.symbols)
    words = _first_sentence(
        _above(version, first) or _quoted("\n".join(version.lines[first - 1 : _MOST_LINES]))
    )
    return "" if is_own or _LEGAL.search(words) else words


def new_comments(file: FileDiff, symbol: Symbol) -> list[tuple[int, str]]:
    """Those that the branch writes above it or in its body, if they are long enough to explain."""
    added = file.change.added_lines
    lines = (at for at in symbol.lines if at > symbol.line and (at in added or at - 1 in added))
    found: Iterable[tuple[int, str]] = (
        (at, comment_above(file, at) or _beside(file, at)) for at in lines
    )
    above = (symbol.line, summary_of(file.new, symbol) if symbol.lines.start - 1 in added else "")
    found = chain([above] * (above[1][:_OPENING] not in file.old.text), found)
    long = [one for one in found if len(one[1].split()) >= _EXPLAINING or not one[1].isascii()]
    removed = (at for hunk in file.change.hunks for at in file.old.within(hunk.old) if long)
    gone = [stems(_wrapped_at(file.old, at)) for at in islice(removed, _MOST_REMOVED)]
    new = [one for one in long if not (re.match(_ASIDE, one[1]) or is_reworded(one[1], gone))]
    return new[:_MOST_COMMENTS]


def _wrapped_at(version: Version, line: int) -> str:
    """The comment on a line, with the next line's, where its sentence may go on."""
    comment = version.comment_at(line)
    return comment and " ".join(map(version.comment_at, version.within(range(line, line + 2))))


def is_reworded(text: str, gone: Iterable[set[str]]) -> bool:
    """Whether one of the removed lines, given by its stems, has most of its words."""
    own = stems(text)
    return any(2 * len(own & one) > max(len(own), 2) for one in gone)


def comment_above(file: FileDiff, line: int) -> str:
    """If the branch writes it: its first paragraph, or the first sentence of a long one."""
    lines = _above(file.new, line) if file.new.code_at(line).strip() else []
    is_new = lines and line - len(lines) in file.change.added_lines
    is_new = is_new and not any(lines[0].rstrip(" */.") in one.old.text for one in file.diff.files)
    return _first_sentence(lines, room=_LONGEST) if is_new else ""


def _beside(file: FileDiff, line: int) -> str:
    comment = file.new.comment_at(line) if file.new.code_at(line).strip() else ""
    is_whole = comment and not _above(file.new, min(line + 2, len(file.new.lines)))  # it may go on
    return _first_sentence([comment]) if is_whole and comment not in file.old.text else ""


def _first_sentence(lines: list[str], room: int = 0, name: str = "") -> str:
    untagged = (_TAG.sub("", one).strip() for one in lines)
    bare = dropwhile(lambda line: not line, (x for x in untagged if " " in x or "://" not in x))
    paragraph = list(takewhile(lambda line: line and not _NO_PROSE.match(line), bare))
    text = _REFERENCE.sub(r"`\1\2\3\4`", _unwrapped(paragraph).replace("``", "`"))
    openings = [text[: found.end()] for found in _SENTENCE.finditer(text[: _LONGEST + 1])]
    telling = (x for x in openings if name and len(x) <= _LONGEST and stems(x) & stems(name))
    # What comes before only gives the background, or spells out the name.
    sentence = next(chain((x for x in telling if _has_news(x, name)), openings), "")
    sentence = text if len(text) <= room and text.endswith(".") else sentence
    words = sentence.split()
    plain = sum(one.rstrip(".,;:").replace("'", "").isalpha() or one[0] == "`" for one in words)
    is_prose = plain >= max(_LEAST_WORDS - 1, len(words) * _PLAIN) and len(words) >= _LEAST_WORDS
    is_prose |= not sentence.isascii()
    is_whole = len(sentence) <= _LONGEST and not sentence.endswith(_UNFINISHED)
    return scrubbed(sentence) if is_prose and is_whole else ""


def _unwrapped(lines: list[str]) -> str:
    """Up to the first line that ends a sentence without a full stop."""
    for at, (line, following) in enumerate(pairwise(lines), start=1):
        word = following.split()[0].rstrip(",:")
        is_capital = word.isalpha() and word.istitle()
        if lines[0][0].isupper() and lines[-1].endswith("."):  # a capital may be a name's
            opens = is_capital and word.lower() in _OPENERS
        else:
            opens = is_capital or (word in _OPENERS and word != "the")
        is_short = len(line) + len(word) + _RAGGED < max(map(len, lines))
        if (opens or is_short) and not line.endswith((".", *_UNFINISHED)):
            return " ".join(lines[:at])
    return " ".join(lines)


def _above(version: Version, first: int) -> list[str]:
    lines = []
    for at in range(first - 1, max(0, first - _MOST_LINES), -1):
        if version.code_at(at).strip() or not version.lines[at - 1].strip():
            break
        lines.append(version.lines[at - 1].strip())
    return lines[::-1]


def _inside(version: Version, symbol: Symbol) -> list[str]:
    """A string that opens its body, where a colon ends its head."""
    lines = version.lines[symbol.line - 1 : symbol.end_line][:_MOST_LINES]
    head = next((at for at, line in enumerate(lines) if line.rstrip().endswith(":")), len(lines))
    return _quoted("\n".join(lines[head + 1 :]).lstrip())


def _quoted(body: str) -> list[str]:
    return body.split(body[:3])[1].split("\n") if body.startswith(_QUOTES) else []
