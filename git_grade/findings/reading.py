"""Reading a finding's text into what it asks for."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from git_grade.findings.ask import Ask, Snippet, Stance, Step
from git_grade.findings.terms import is_name, vocabulary
from git_grade.rules.concerns import Concern, concerns
from git_grade.rules.weights import limits
from git_grade.rules.words import words
from git_shared.code.words import terms_of

_LONGEST_TEXT = 20_000
_FENCE = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})[ \t]*(?P<info>\w*)[^\n`]*\n(?P<body>.*?)^[ \t>]*(?P=fence)",
    re.MULTILINE | re.DOTALL,
)
_SPAN = re.compile(r"(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)")
_SLOT = re.compile("\ue000(\\d+)\ue001")  # stands for a span while the prose is read
_NOISE = re.compile(
    r"<!--.*?-->|(?<!\w)#\d+\b"
    r"|\]\([^)\s]*\)|https?://\S+|\[[\w -]+(?:, [\w -]+)*\](?!\()|\*\*|[\ue000\ue001]",
    re.DOTALL,
)
_PATH = re.compile(
    r"(?<![\w./@\[\]-])(?P<path>[\w./@\[\]-]*\w\.[A-Za-z]\w{0,9})(?P<lines>(?::|#L)\d[\d,+L:–-]*)?",
    re.ASCII,
)
# Code that people write without backticks: a quotation, a call, a compound name, a number.
_BARE = re.compile(
    r"""["“「]([^"”」\n\ue000]{2,80})["”」]|(?<![\w.\ue000-])([\w.]+\(\)|[A-Za-z]\w+\.[a-z_]\w+[\w.]*"""
    r"|\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*|\d+\.\d+|\d\d+)(?![\w\ue001])",
    re.ASCII,
)
_ELLIPSIS = re.compile(r"\.\.\.(?![A-Za-z_\[])|…")
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?;](?:\s+|$)|[。！？\n]|\s[—–]\s")
_VALUE_OR_OPERATOR = re.compile(r"\d|[Tt]rue$|[Ff]alse$|[<>=!?&][=?.]")
_COMMENT = re.compile(r"(?://+|/\*+|#|--) \w+ \w")
_REMARK = re.compile(r"(?<=[^\s+-])[ \t]+(?://|#) .*")  # the reviewer's, after a line of code
_WORDED = re.compile(r"[^\W\d]{2}")
_ITEMS = "(?:\ue000\\d+\ue001(?:, |,? and ))+\ue000"
_LACKING = re.compile(rf"\b(?:[Mm]issing|lacks|needs) {_ITEMS}")
_LIST = re.compile(rf"^\W*(?:\w+:? ){{1,3}}{_ITEMS}|{_LACKING.pattern}")
_ITEM = "\ue000\\d+\ue001"
_JOINED = re.compile(
    rf"(?:{_ITEM} ?[,、] ?)*{_ITEM}(?:,? and (?:the )?| ?(?:と|や|および|、) ?){_ITEM}"
)
_NAMES = re.compile(r"\b(?:\w+, ){0,5}\w+,? (?:and|n?or) (?:the )?\w+")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")
_PROPOSAL = re.compile(rf"(?<=[.?!,;] ){_ITEM}(?:\?|\.?$)")  # code as a sentence of its own
_PLACE = re.compile(rf"(?<!as )(?<!done )\bin (?:both )?{_ITEM}(?:(?:,| and) (?:in )?{_ITEM})*")
_ORDER = re.compile(rf"\b(before|after) (?:\w+ing |the )?(?:loop\b|{_SLOT.pattern})")
_CLAUSE_END = re.compile(r",? (?:and|then)(?: also| then)? ")


def read_ask(markdown: str) -> Ask:
    text = markdown[:_LONGEST_TEXT].replace("\r\n", "\n")
    fences = list(_FENCE.finditer(text))
    advice = words().advice_label.search(text)
    text = words().bookkeeping.sub("", _FENCE.sub("\n", text))
    paths = frozenset(match["path"].removeprefix("./") for match in _PATH.finditer(text))
    prose, spans = _set_code_aside(text)
    sentences = [
        part for part in _SENTENCE_END.split(_PROPOSAL.sub(r"use \g<0>", prose)) if part.strip()
    ]
    worded = [sentence for sentence in sentences if _WORDED.search(sentence)]
    snippets = [
        replace(found, is_closing=sentence in worded[1:][-1:], is_among_all=means_all)
        for sentence in sentences
        for means_all in [bool(words().everywhere.search(sentence.lower()))]
        for found in _snippets(sentence, spans)
    ]
    for fence in fences:
        is_shown_first = advice and fence.end() <= advice.start() and fence["info"] != "suggestion"
        stance = Stance.NEUTRAL if is_shown_first else Stance.REMEDY
        snippets += _fenced(fence["info"], fence["body"], stance)
    suggestions = [fence["body"].rstrip() for fence in fences if fence["info"] == "suggestion"]
    plain = _spelled_out(prose, spans)
    gist = _gist(worded)
    opening = _CLAUSE_END.split(gist[0])[0] if gist else ""
    code = [token for snippet in snippets for token in snippet.terms]
    return Ask(
        _distinct(snippets),
        paths,
        vocabulary([*terms_of(_SLOT.sub(" ", prose)), *code]),
        _concerns_in(_spelled_out(". ".join(gist), spans)),
        tuple(step for sentence in sentences for step in _steps(sentence, spans)),
        suggestions[0] if suggestions else None,
        bool(words().secret.search(text.lower())),
        bool(words().contrast.search(plain)),
        bool(words().comment_hint.search(" ".join(gist).lower()))
        or any(map(_COMMENT.match, spans)),
        any(
            one.says.search(_spelled_out(opening, spans))
            for one in concerns()
            if one.name == "test"
        ),
        tuple(_lists(sentences, spans)),
        tuple(_joined_names(prose, spans)),
        tuple(
            (found[1], terms_of(spans[int(found[2])].removesuffix("()")) if found[2] else ())
            for found in _ORDER.finditer(". ".join(filter(_is_advice, sentences)))
        ),
        frozenset(_NUMBER.findall(" ".join([_SLOT.sub(" ", prose), *spans]))),
        vocabulary(terms_of(_SLOT.sub(" ", prose))),
        plain,
        _spelled_out(". ".join(filter(_is_advice, sentences)), spans),
    )


def _lists(sentences: list[str], spans: list[str]) -> Iterator[tuple[Snippet, ...]]:
    for found in (found for sentence in sentences for found in _JOINED.finditer(sentence)):
        codes = (spans[int(slot)] for slot in _SLOT.findall(found[0]))
        listed = tuple(piece for code in codes for piece in _pieces(code, Stance.NEUTRAL))
        if len(listed) > 1:
            yield listed


def _joined_names(prose: str, spans: list[str]) -> Iterator[frozenset[str]]:
    spelled = _SLOT.sub(lambda slot: re.sub(r".*\W(?=\w)", "", spans[int(slot[1])][-80:]), prose)
    for found in _NAMES.finditer(spelled):
        yield frozenset(re.findall(r"\w+", found[0])) - {"and", "or", "nor", "the"}


def _gist(worded: list[str]) -> list[str]:
    """The opening and the advice. A long explanation touches on much that is not asked for."""
    opening = limits().opening_sentences
    return worded[:opening] + [sentence for sentence in worded[opening:] if _is_advice(sentence)]


def _is_advice(sentence: str) -> bool:
    lowered = sentence.lower()
    return bool(words().instruction.match(lowered) or words().remedy.search(lowered))


def _set_code_aside(text: str) -> tuple[str, list[str]]:
    """The prose with a numbered slot for each piece of code, and those pieces."""
    spans: list[str] = []

    def slot(code: str) -> str:
        spans.append(code.strip())
        return f"\ue000{len(spans) - 1}\ue001"

    pieces = _SPAN.split(text)  # prose, ticks, code, prose ...
    prose = ""
    for index in range(0, len(pieces), 3):
        words_only = _PATH.sub(_unless_location, _NOISE.sub(" ", pieces[index]))
        prose += _BARE.sub(lambda match: slot(match[1] or match[2]), words_only)
        if index + 2 < len(pieces):
            prose += slot(_PATH.sub(_unless_location, pieces[index + 2]))
    return prose, spans


def _unless_location(match: re.Match[str]) -> str:
    return "" if match["lines"] or "/" in match["path"].lstrip("./") else match[0]


def _spelled_out(prose: str, spans: list[str]) -> str:
    """In lower case. Single words come back from their slots: `null` is a word as well as code."""

    def word(match: re.Match[str]) -> str:
        code = spans[int(match[1])]
        return code if re.fullmatch(r"[A-Za-z]+", code) and "comment" not in code.lower() else "§"

    return " ".join(_SLOT.sub(word, prose).lower().split())


def _concerns_in(plain: str) -> tuple[Concern, ...]:
    return tuple(concern for concern in concerns() if concern.says.search(plain))


def _snippets(sentence: str, spans: list[str]) -> Iterator[Snippet]:
    rules, lowered = words(), sentence.lower()
    is_remedy = _is_advice(sentence)
    for match in _SLOT.finditer(lowered):
        before, after = lowered[: match.start()][-40:], lowered[match.end() :]
        if rules.fault_before.search(before) or rules.fault_after.match(after):
            stance = Stance.FAULT
        elif is_remedy and not rules.place_before.search(lowered[: match.start()][-120:]):
            stance = Stance.REMEDY
        else:
            stance = Stance.NEUTRAL
        yield from _pieces(spans[int(match[1])], stance)


def _fenced(info: str, body: str, stance: Stance) -> Iterator[Snippet]:
    for line in _REMARK.sub("", body).split("\n"):
        if info != "diff":
            yield from (replace(each, is_fenced=True) for each in _pieces(line.strip(), stance))
        elif line.startswith(("+", "-")) and not line.startswith(("+++", "---")):
            yield from _pieces(line[1:].strip(), Stance.FAULT if line[0] == "-" else Stance.REMEDY)


def _pieces(code: str, stance: Stance) -> Iterator[Snippet]:
    for piece in _ELLIPSIS.split(code):
        terms = terms_of(piece)
        # `.close()` names a method, whatever its receiver and arguments.
        terms = terms[terms[:1] == (".",) : len(terms) - (terms[-1:] == ("()",))]
        # Without a name or a value, the likes of `try:` and `--` are found everywhere.
        is_named = any(is_name(each) or _VALUE_OR_OPERATOR.match(each) for each in terms)
        if is_named or len(terms) > 2 or (len(terms) == 2 and terms[1] not in "-:"):
            yield Snippet(code, terms, stance)


def _distinct(snippets: list[Snippet]) -> tuple[Snippet, ...]:
    """One for each run of terms, with the clearest stance that the text takes on it."""
    ranked = sorted(snippets, key=lambda snippet: snippet.stance.value, reverse=True)
    best = {snippet.terms: snippet for snippet in ranked}
    return tuple(best[terms] for terms in dict.fromkeys(each.terms for each in snippets))


def _steps(sentence: str, spans: list[str]) -> Iterator[Step]:
    if words().alternative.search(sentence.lower()):
        return
    clauses: list[str] = []
    for part in _CLAUSE_END.split(sentence):
        if words().instruction.match(part.lower()):
            clauses.append(part)
        elif clauses:
            clauses[-1] += f" and {part}"
    if not clauses and _LACKING.search(sentence):
        clauses.append(sentence)
    for clause in clauses:
        text = _SLOT.sub(lambda match: spans[int(match[1])], clause).strip()
        concerned = _concerns_in(_spelled_out(clause, spans))
        inside = [] if words().contrast.search(clause) else _PLACE.findall(clause)
        places = tuple(
            spans[int(slot)].removesuffix("()") for each in inside for slot in _SLOT.findall(each)
        )
        snippets = tuple(_snippets(clause, spans))
        yield Step(text, snippets, concerned, bool(_LIST.search(clause)), places)
