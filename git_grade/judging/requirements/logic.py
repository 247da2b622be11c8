"""A condition that the finding spells out keeps its meaning, in whatever order it is written."""

import re
from collections.abc import Iterator

from git_grade.findings.terms import names_in
from git_grade.judging.requirements.check import Check, flawed
from git_grade.judging.work import Work
from git_shared.code.conditions import MIRRORED, OPPOSITES

_OPENING = re.compile(r"^[\s}]*(?:(?:els?e? ?)?if|while|return)\b|[\s{:;]+$|[$()]")
_JOINT = re.compile(r"(&&|\|\||\band\b|\bor\b)")
_PART = re.compile(r"(!|not )?([\w.\[\]]+)(?: ?([<>]=?|[=!]=)=? ?([-\w.\[\]]+))?")

Parts = dict[tuple[str, ...], tuple[str, str]]  # by what each compares: how, and its text


def check(work: Work) -> Iterator[Check]:
    written = [line for edit in work.edits for line in edit.new_text.split("\n")]
    if work.scene:  # a line may hold more than the condition
        written = [
            one.condition.node.text if one.condition else one.text for one in work.scene.fresh
        ]
    for remedy in work.target.remedies if not work.ask.offers_choice else ():
        wanted = _parts(remedy.text)
        tried = [each for each in map(_parts, written) if each.keys() & wanted.keys()]
        if len(wanted) < 2 or len(tried) != 1:
            continue
        [given] = tried
        shared = [key for key in wanted if key in given]
        # All of it may be turned about, to leave early or to go on.
        if all(given[key][0] == OPPOSITES[wanted[key][0]] for key in shared):
            continue
        for key, (relation, text) in wanted.items():
            if key in given and given[key][0] != relation:
                yield flawed("suggestion_differs", text, given[key][1])
            elif key not in given and len(given) < len(wanted) and _is_absent(text, work):
                yield flawed("suggestion_omits", text)


def _is_absent(code: str, work: Work) -> bool:
    site = work.site
    known = site.version.terms_at(site.version.within(site.scope)) if site else ()
    return bool(names_in(re.findall(r"\w+", code)) - {*work.after, *known})


def _parts(code: str) -> Parts:
    """Empty unless it is all plain tests. A review's fragment has no tree to ask."""
    found: Parts = {}
    if re.search(r"(?:!|not )\(", code):
        return {}
    for text in map(str.strip, _JOINT.split(_OPENING.sub("", code).replace("->", "."))[::2]):
        if not (part := _PART.fullmatch(text)):
            return {}
        negation, left, relation, right = part.groups("")
        if relation and right < left:
            left, relation, right = right, MIRRORED[relation], left
        relation = relation or "true"
        found[left, right] = OPPOSITES[relation] if negation else relation, text
    return found
