"""How the card names findings and places."""

from collections.abc import Sequence

from git_grade.explaining.phrases import listed
from git_grade.findings.finding import Finding
from git_grade.verdicts import Judgement
from git_shared.markdown import code, escape, prose
from git_shared.place import Place
from git_shared.redaction import redact
from git_shared.text import one_line, shorten

_LONGEST_TITLE = 140
_MOST_PLACES = 3
_MOST_NAMED = 6


class Numbering:
    """The report's own numbers, and enough beside them to tell two findings apart."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self._is_numeric = all(each.label.isdecimal() for each in findings)
        self._restarts = len({each.label for each in findings}) < len(findings)

    def number(self, finding: Finding) -> str:
        return finding.label if self._is_numeric else str(finding.n)

    def own_label(self, finding: Finding) -> str:
        """The label in brackets, where the number does not say it."""
        return "" if finding.label == self.number(finding) else f" ({escape(finding.label)})"

    def name(self, finding: Finding) -> str:
        is_ambiguous = self._is_numeric and self._restarts
        aside = f" ({finding.category})" if is_ambiguous else self.own_label(finding)
        return f"#{self.number(finding)}{aside}"

    def names(self, judgements: Sequence[Judgement]) -> str:
        named = [self.name(each.finding) for each in judgements]
        if len(named) > _MOST_NAMED:
            named[_MOST_NAMED - 1 :] = [f"{len(named) - _MOST_NAMED + 1} more"]
        return listed(named)


def title_text(title: str) -> str:
    """A title that keeps its code spans and can do nothing else."""
    return prose(shorten(one_line(redact(title)), _LONGEST_TITLE))


def location_text(judgement: Judgement) -> str:
    locations = judgement.finding.locations
    if not locations:
        return code(judgement.path or "no location")
    spans = [
        str(each.start) if len(each) == 1 else f"{each.start}-{each[-1]}"
        for each in locations[0].lines
    ]
    path = judgement.path or locations[0].path
    return code(f"{path}:{','.join(spans)}" if spans else path)


def places_text(places: Sequence[Place]) -> str:
    lines: dict[str, list[str]] = {}
    for place in places[:_MOST_PLACES]:
        lines.setdefault(place.path, []).append(str(place.line))
    return ", ".join(code(f"{path}:{','.join(numbers)}") for path, numbers in lines.items())
