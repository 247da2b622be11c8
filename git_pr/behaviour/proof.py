"""The last check: what is said to be new or gone is looked for on the whole other side."""

import re
from collections import Counter
from collections.abc import Iterable

from git_pr.behaviour.model import Behaviour, Deed, When
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.scene import Scene, squeezed
from git_shared.code.words import terms_of
from git_shared.diff.symbols import Verb

_BY_NAME = ("calls", "calls_looping", "calls_instead", "uses", "renders", "sets", "updates")
# What the two sides were asked about directly.
_COMPARED = (
    "takes",
    "runs_finally",
    "skips_instead",
    "breaks_instead",
    "handles",
    "has_fields",
    "has_members",
    "has_keys",
    "marked",
    "catches",
    "catches_ignoring",
    "catches_instead",
    "has_properties",
    "modifies",
    "compares",
    "checks_result",
    "writes_keys",
    "falls_back",
    "repeats",
    "retypes",
    "calls_inside",
)
# Kinds that other code can do without their words.
_STEPS = ("sets", "returns", "returns_early", "passes", "includes")
_OF_VALUES = ("sets_instead", "defaults")  # `what` keeps its name, and `to` replaces `was`
_NEAR = 1  # line
CATCHING = ("catch", "except", "rescue")
_TESTING = ("if", "if(", "if!", "if(!", "ifnot", "unless", "&&", "||")
_BLANK = re.compile(r"…|\{[^{}]*\}")  # in a message
_LEAST_MARK = 6  # characters; `nil` or `false` is found everywhere


def is_shown(scene: Scene, claim: Behaviour) -> bool:
    if claim.kind in ("query_loses", "text_loses", "string_loses"):
        return not any(squeezed(one) in scene.written for one in claim.code)
    if claim.kind == "reworded":
        return mark_of(claim.deeds[0]) not in squeezed(scene.file.old.text)
    if claim.kind.startswith("catches") and claim.frame == "stopped":
        return not any(one in scene.reached for one in claim.code or CATCHING)
    is_step = claim.frame == "stopped" and claim.kind in _STEPS and not claim.doubt
    if is_step and _gave_way(scene, claim):
        return False
    if claim.frame == "fact" or claim.kind in _COMPARED or (claim.when and claim.when.was):
        return True
    if claim.frame == "stopped":
        return _is_gone(scene, claim)
    if claim.frame in ("now", "can"):
        return _is_new(scene, claim) and all(_is_replaced(scene, one) for one in claim.deeds)
    return True


def _is_gone(scene: Scene, claim: Behaviour) -> bool:
    """It is neither left in the definition or what that calls, nor written by the branch."""
    deed, mark = claim.deeds[0], mark_of(claim.deeds[0])
    elsewhere = scene.written + scene.reached
    named = scene.file.diff.symbols_by_name.get(mark, ())
    if any(one.verb is Verb.REMOVED for one in named) and any(x.new for x in scene.effects):
        return False  # its body may have taken the call's place
    if deed.words and mark not in scene.new_code + elsewhere:
        return True
    if claim.when and deed.kind not in _BY_NAME and not deed.kind.startswith("sets"):
        is_tested = claim.when.kind != "caught" and _is_still_tested(scene, claim.when)
        return not is_tested and not (deed.words and mark in elsewhere)
    if deed.kind.startswith("sets"):
        name = _last_part(deed.what[0])
        is_declared = scene.subject.noun == "type" and scene.new_terms[name]  # in another way
        return f"{name}=" not in scene.new_code + elsewhere and not is_declared
    if deed.kind in _BY_NAME and "(" not in deed.what[0]:
        holder = deed.what[0].partition(".")[0]
        names = (mark, holder) if holder[:1].isupper() else (mark,)
        return any(one not in scene.new_terms and one not in elsewhere for one in names)
    if deed.kind == "checks" and _is_one_call(mark) and _grew(scene, f"{last_name(mark)}(") >= 0:
        return False  # it asks the same, with other arguments
    if deed.kind == "calls" and '"' not in mark and "'" not in mark:
        return f"{mark.partition('(')[0]}(" not in scene.new_code and mark not in elsewhere
    elsewhere += scene.new_code if deed.kind == "calls" and not claim.when else ""
    return not deed.words and (len(mark) < _LEAST_MARK or mark not in elsewhere)


def _gave_way(scene: Scene, claim: Behaviour) -> bool:
    """Whether new code stands where it stood, and may do the same in another form."""
    new = (one.new for one in scene.effects if one.new)
    return any(one.line - _NEAR <= claim.place.line <= one.end_line + _NEAR for one in new)


def _is_still_tested(scene: Scene, when: When) -> bool:
    """A bare name is found in much that does not test it."""
    tested = squeezed(when.code).lstrip("!")
    holder = tested.partition(".")[0]
    if holder.startswith("@") or tested.replace(".", "_").strip("$@").isidentifier():
        name = holder if holder.startswith("@") else tested  # a field, however it is asked
        return any(f"{word}{name}" in scene.written for word in _TESTING)
    return tested in scene.written + scene.reached or (
        tested in scene.new_code and _grew(scene, tested) >= 0
    )


def _is_new(scene: Scene, claim: Behaviour) -> bool:
    """Its deed, or else its condition, stands more often than before, and was not brought here."""
    if any(deed.was for deed in claim.deeds):
        return True
    if claim.when and claim.when.kind == "errs" and _grew(scene, "err") > 1:
        return True
    marks = [mark for deed in claim.deeds if len(mark := mark_of(deed)) >= _LEAST_MARK]
    tested = squeezed(claim.when.code) if claim.when else ""
    if claim.kind == "logs" and marks and marks[0] in squeezed(scene.file.old.text):
        return False
    if marks and all(one not in scene.old_code and one in scene.inlined for one in marks):
        return False
    if claim.kind.startswith("includes") and not any(_grew(scene, x) > 0 for x in _names(marks)):
        return not marks  # the same items in another form
    if claim.kind == "sets_to" and marks and _was_set(scene, marks[0], tested):
        return False
    name = tested.lstrip("!")
    is_bare = name.replace(".", "_").strip("$@").isidentifier()
    is_known = not is_bare or (marks and any(word + name in scene.old_code for word in _TESTING))
    if tested and is_known and all(one in scene.old_code for one in (*marks, name)):
        return claim.kind == "calls_again"  # it is only done once more, or its test was turned
    is_rebuilt = tested and name in scene.old_code and claim.kind in ("sets_to", "runs")
    if is_rebuilt and all(scene.old_terms[one] for one in _names(claim.code)):
        return False
    is_by_name = claim.kind in _BY_NAME and "(" not in claim.code[0]
    if is_by_name and tested and scene.new_terms[last_name(claim.code[0])] > 1:
        return False  # it would read as the only such call
    if (
        is_by_name
        and claim.code[0][0].isupper()
        and terms_of(claim.code[0])[0] not in scene.old_terms
    ):
        return squeezed(claim.code[0]) not in scene.erased_here  # of a class that it did not use
    if not tested and (claim.frame == "can" or is_by_name):  # once more would be no news
        marks = marks or [f"{squeezed(claim.code[0])}("] * (claim.kind == "calls")
        marks = [f"{one}(" if f"{one}(" in scene.new_code else one for one in marks]
        return not marks or any(mark not in scene.old_code + scene.erased_here for mark in marks)
    called = f"{last_name(claim.when.code)}(" if claim.when and _is_one_call(tested) else ""
    erased = scene.erased if tested and marks else scene.erased_here
    marks = marks or [called or tested] * bool(tested)
    is_moved = all(mark in erased for mark in (*marks, tested))
    has_grown = any(_grew(scene, mark) > 0 or mark not in scene.old_code for mark in marks)
    return not marks or (has_grown and not is_moved)


def _names(codes: Iterable[str]) -> list[str]:
    return [
        term for code in codes for term in terms_of(code) if term[0].isalnum() or term[0] == "_"
    ]


def _was_set(scene: Scene, setting: str, tested: str) -> bool:
    """By a named argument that went, or on what is now the other side of a new branch."""
    moved = (x for one in scene.effects if one.entered for x in (one.statement, *one.along))
    is_copied = setting in scene.old_code and any(setting in squeezed(one.text) for one in moved)
    return is_copied or (
        tested in scene.old_code and _grew(scene, setting.replace("=", ":", 1)) < 0
    )


def _is_one_call(code: str) -> bool:
    return (
        code.endswith(")") and code.partition("(")[0].lstrip("!").replace(".", "_").isidentifier()
    )


def _is_replaced(scene: Scene, deed: Deed) -> bool:
    """Statements that only changed places can be paired as if one had become the other."""
    if not deed.was:
        return True
    shown = deed.to if deed.kind in _OF_VALUES else deed.what[0]
    was, now = squeezed(deed.was), squeezed(shown)
    if sorted(deed.was.replace(",", "").split()) == sorted(shown.replace(",", "").split()):
        return False  # the same words, such as modifiers, in another order
    if was.lower() == now.lower() and was.isidentifier():
        return False  # a rename
    old, new = last_name(was), last_name(now)
    is_kept = deed.kind == "calls_instead" and old != new and scene.new_terms[old]
    if is_kept and (scene.new_terms[old] >= scene.old_terms[old] or scene.old_terms[new]):
        return False  # it calls both
    if deed.kind == "checks_instead" and was in scene.reached and not _is_one_call(now):
        return False  # a helper makes that test, and this one reads its answer
    if "." in was and now.startswith(f"{was}("):
        return False  # the chain of calls only grew
    if _only_moves_words(scene, deed.was, shown):
        return False
    if was in now or now in was:
        is_split = (
            now in was and any(x in was for x in ("||", "&&", "??")) and len(scene.effects) > 1
        )
        return not (is_split or (now.isdigit() and was.startswith("(")))
    is_lost = len(was) < _LEAST_MARK or _grew(scene, was) < 0 or was not in scene.new_code
    is_brief = len(was + now) < 2 * _LEAST_MARK
    return is_lost and (is_brief or _grew(scene, now) > 0 or now not in scene.old_code)


def _only_moves_words(scene: Scene, was: str, now: str) -> bool:
    """One side has words more, which the definition has as often as before: it split or joined."""
    old, new = (Counter(_names([side])) for side in (was, now))
    went, came = old - new, new - old
    return bool(went) != bool(came) and not any(_grew(scene, one) for one in (*went, *came))


def mark_of(deed: Deed) -> str:
    """What stands in the code wherever that is done."""
    if deed.words:
        return squeezed(max(_BLANK.split(deed.words), key=len))
    code = deed.to if deed.kind == "wraps" else "".join(deed.what[:1]).partition(", …")[0]
    if deed.kind in _BY_NAME and "(" not in code:
        return last_name(code)
    return squeezed(f"{_last_part(code)}={deed.to}" if deed.kind == "sets_to" else code)


def _last_part(target: str) -> str:
    return squeezed(target[target.rfind("[") :]) if target.endswith("]") else last_name(target)


def _grew(scene: Scene, code: str) -> int:
    return scene.new_code.count(code) - scene.old_code.count(code)
