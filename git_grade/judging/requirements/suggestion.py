"""Code that the finding spells out goes in as written, or at least keeps its meaning."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from git_grade.findings.terms import is_name, names_in
from git_grade.judging.requirements.check import Check, doubted, flawed, shown
from git_grade.judging.work import Work
from git_grade.rules.weights import Signal
from git_shared.code.tokens import Token, TokenKind, lex, texts_of
from git_shared.code.words import stream, terms_of

_NEAR = 0.7  # of the tokens of a line that is meant as the suggested one
_SLIP = 4  # tokens; a longer difference is another way to do it
_NEGATIONS = frozenset(("not", "!", "unless"))
_SAME = ({"==", "==="}, {"!=", "!=="}, {"const", "let", "var", "val"}, {"if", "unless"})
_EDGES = ({"<", "<="}, {">", ">="}, {"&&", "||"}, {"and", "or"}, {"+", "-"}, {"*", "/"})


def check(work: Work) -> Iterator[Check]:
    if _is_applied(work):
        yield shown("suggestion", is_exact=True)
        return
    if work.is_afar:
        return
    written = [_tokens(line) for edit in work.edits for line in edit.new_text.split("\n")]
    for remedy in work.target.remedies:
        wanted = _tokens(remedy.text)
        if not wanted or any(_holds(line, wanted) for line in written):
            continue
        slips = _slips if remedy.is_fenced and work.ask.suggestion else _slips_in_part
        for asked, given in slips(work, wanted, written):
            key = "differs" if asked and given else "omits" if asked else "adds"
            yield flawed(f"suggestion_{key}", asked, given)
            return
    yield from _left_out(work, written)


def _left_out(work: Work, written: list[list[Token]]) -> Iterator[Check]:
    """One suggested line went in, and nothing was written on the value that another is about."""
    lines = {each.text: _tokens(each.text) for each in work.target.remedies if each.is_fenced}
    absent = [text for text in lines if not any(_holds(line, lines[text]) for line in written)]
    there = names_in(token.text for line in written for token in line)
    has_own_way = any(not work.ask.has_term(name) for name in there & work.gained.keys())
    if work.ask.suggestion and len(absent) < len(lines) and not has_own_way:
        for text in absent:
            if any(_is_known(work, name) for name in names_in(texts_of(lines[text])) - there):
                yield doubted("recommended", text)


def _is_applied(work: Work) -> bool:
    if any(Signal.SUGGESTION in link.signals for link in work.links):
        return True
    wanted = stream(texts_of(lex(work.ask.suggestion or "")))
    return bool(wanted) and any(edit.brings(work.ask.suggestion or "") for edit in work.edits)


def _tokens(code: str) -> list[Token]:
    return [token for token in lex(code) if token.kind is not TokenKind.BRACKET]


def _holds(line: Sequence[Token], part: Sequence[Token]) -> bool:
    return stream(texts_of(part)) in stream(texts_of(line))


def _slips(
    work: Work, wanted: list[Token], written: list[list[Token]]
) -> Iterator[tuple[str, str]]:
    """Where the new line that is most like a suggested one means something else."""
    matchers = {at: _matcher(wanted, line) for at, line in enumerate(written)}
    best = max(matchers, key=lambda at: matchers[at].ratio(), default=None)
    if best is None or matchers[best].ratio() < _NEAR:
        return
    line = written[best]
    is_zero_test = any(_holds(wanted, _tokens(f"{mark} 0")) for mark in _SAME[0])
    if is_zero_test and "0" not in texts_of(line) and _negations(line) == _negations(wanted) + 1:
        return  # `!n` for `n == 0`
    if _negations(wanted) % 2 != _negations(line) % 2:
        mark = min(_NEGATIONS.intersection(texts_of([*wanted, *line])))
        yield (mark, "") if _negations(wanted) > _negations(line) else ("", mark)
    everything = {token.text for each in written for token in each}
    for action, start, stop, at, to in matchers[best].get_opcodes():
        asked, given = wanted[start:stop], line[at:to]
        if action == "delete" and not everything.issuperset(texts_of(asked)):
            yield _joined(asked), ""
        if action == "insert" and 0 < start < len(wanted) and names_in(texts_of(given)):
            yield "", _joined(given)
        is_slip = action == "replace" and len(asked) == len(given) <= _SLIP
        if is_slip and not _is_harmless(work, asked, given):
            yield _joined(asked), _joined(given)


def _slips_in_part(
    work: Work, wanted: list[Token], written: list[list[Token]]
) -> Iterator[tuple[str, str]]:
    """Code in prose is loosely written, so only one token that is surely another counts."""
    runs = zip(wanted, wanted[1:], wanted[2:], strict=False)
    middles = [token for left, token, right in runs if left.text == right.text == "."]
    others = [_tokens(each.text) for each in work.ask.snippets]
    for line in written if len(wanted) > 2 else ():
        for start in range(len(line) - len(wanted) + 1):
            part = line[start : start + len(wanted)]
            unequal = [
                pair for pair in zip(wanted, part, strict=True) if pair[0].text != pair[1].text
            ]
            is_near = len(unequal) == 1 and not any(_holds(each, part) for each in others)
            if (
                is_near
                and work.growth(terms_of(_joined(part))) > 0
                and _is_surely_other(work, *unequal[0], is_in_path=unequal[0][0] in middles)
            ):
                yield unequal[0][0].text, unequal[0][1].text


def _is_surely_other(work: Work, asked: Token, given: Token, *, is_in_path: bool) -> bool:
    pair = {asked.text, given.text}
    if asked.kind is given.kind is TokenKind.NUMBER or pair in _EDGES:
        return not work.ask.offers_choice
    if {text.lower() for text in pair} == {"true", "false"}:
        return True
    are_names = all(map(is_name, pair)) and asked.text not in work.gained
    is_constant = all(name[:1].isupper() for name in pair) and not work.ask.offers_choice
    versions = work.target.versions
    are_known = all(any(name in each.counts for each in versions) for name in pair)
    return are_names and (are_known or is_constant or is_in_path)


def _is_harmless(work: Work, asked: Sequence[Token], given: Sequence[Token]) -> bool:
    """A new variable's name, a message, a constant for its value, or another spelling."""
    texts = {*texts_of(asked), *texts_of(given)} - _NEGATIONS
    if any(texts <= same for same in _SAME):
        return True
    if all(token.kind is TokenKind.STRING and " " in token.text for token in (*asked, *given)):
        return True
    if len(given) == 1 and is_name(given[0].text) and not _is_known(work, given[0].text):
        is_brought_in = work.gained[given[0].text] > 1 or given[0].text.isupper()
        return is_brought_in and not _is_known(work, asked[0].text)
    return False


def _is_known(work: Work, name: str) -> bool:
    site = work.site
    return site is not None and name in site.version.terms_at(site.version.within(site.scope))


def _matcher(one: Sequence[Token], other: Sequence[Token]) -> "SequenceMatcher[str]":
    return SequenceMatcher(None, texts_of(one), texts_of(other), autojunk=False)


def _negations(tokens: Sequence[Token]) -> int:
    return sum(token.text in _NEGATIONS for token in tokens)


def _joined(tokens: Sequence[Token]) -> str:
    return " ".join(texts_of(tokens)).replace(" . ", ".").replace("! ", "!")
