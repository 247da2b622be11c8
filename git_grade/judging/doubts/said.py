"""Whether a finding accounts for a piece of code."""

from git_grade.findings.ask import Ask
from git_grade.findings.terms import vocabulary
from git_grade.judging.syntax import bare
from git_shared.code.words import terms_of


def is_said(ask: Ask, token: str) -> bool:
    """Whether it shows the token as code, or has all of its words."""
    term = bare(token) or token
    if term[0].isdigit():
        return term in terms_of(ask.plain) or ask.shows(term)
    words = vocabulary([term])
    return ask.shows(term) or (bool(words) and words <= ask.prose)
