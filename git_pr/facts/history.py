"""What the author said in the branch's commits, and which of them still matter."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from git_pr.branch.model import Branch
from git_pr.facts import rules
from git_pr.facts.hunks import added_text, removed_text, size
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.git.commits import Commit

_RENAMING = r"(?i)(?:renam|chang)ed? (.+?) to `?(\w+)"
_QUOTED = r" ['`]([a-z]{3,})['`]"
_FLAG_OR_NUMBER = r"(?<=--)[a-z]+(?:-[a-z]+)+|(?<=[a-z] )\d{2,}\b(?![.,]\d)"
_OPENING = r"\s*(?:[*-] )?(.{1,170}?)(?:\.\s+(?=[A-Z])|\.?\s*\Z|\.?\n(?=[\n*-]))(.*)"
_PREFIX = re.compile(
    r"(?:(?:[\u2190-\u2bff\ufe0f\U0001f300-\U0001faff]+|:\w+:) *)?"  # a gitmoji
    r"(?:(?P<type>[\w/.-]{1,30})(?:\([^()]{1,40}\))?!?(?:: +|：)|\[[\w /#.-]{1,30}\] *)?",
    re.ASCII,
)
PULL_NUMBER = re.compile(r" *\([#!]\d+\)$")
_REVERT = re.compile(r'Revert "(.+)"')
_CODE_ROLES = (Role.SOURCE, Role.MIGRATION, Role.ASSET)
_COMMENT_MARKS = ("//", "/*", "* ", "# ")  # a word that only a comment had was no name
_MOST_COMPARED = 30  # commits, for what a later commit undid
_LONGEST_READ = 4000
_MOST_LINES = 5000  # of a branch whose commits are compared
_MOST_EXCLUDED = 200  # paths on one command line
_LEAST_WORDS = 4
_LEAST_LINE = 8  # characters; a shorter line stands in too many places to be followed


class Message(Struct, frozen=True):
    """What one commit says, or one pull request that was merged into the branch."""

    commit: Commit
    prefix: str  # `feat(auth): `, `net/http: `, `[ABC-12] ` or nothing
    summary: str  # the rest of the subject
    intent: str  # a key of `intents` in the table
    lines: float  # its share of the branch's changed lines, code counting most
    changes_code: bool
    undone: frozenset[str] = frozenset()  # names that it speaks of, and a later commit took out
    lasting: float = 1  # the share of the lines that it adds that the head still has
    is_mending: bool = False  # it mostly rewrites what earlier commits of the branch wrote

    @property
    def has_reason(self) -> bool:
        return has_prose(self.commit.body)

    @property
    def changes_product(self) -> bool:
        """And not only its tests, documents or tools."""
        return self.changes_code and self.intent != "support"

    @property
    def is_revert(self) -> bool:
        return bool(_REVERT.match(self.commit.subject))


def has_prose(body: str) -> bool:
    """Whether it is more than trailers."""
    lines = map(str.strip, body[:_LONGEST_READ].split("\n"))
    return any(line and not rules.messages().boilerplate.search(line) for line in lines)


def without_prefix(subject: str) -> str:
    return _PREFIX.sub("", subject, count=1)


def standing_commits(commits: Sequence[Commit]) -> list[Commit]:
    """Without those that the branch itself reverts, and their reverts."""
    standing: list[Commit] = []
    for commit in commits:
        reverted = _REVERT.fullmatch(commit.subject)
        undone = [each for each in standing if each.subject == reverted[1]] if reverted else []
        if undone:
            standing.remove(undone[-1])
        else:
            standing.append(commit)
    return standing


def read_messages(branch: Branch) -> tuple[Message, ...]:
    """The messages that say something about what the branch changes in the end, oldest first."""
    weights, touched = rules.messages().lines_by_role, branch.touched
    sizes = {
        path: 1 + weights.get(file.role, 0) * size(file)
        for file in branch.files
        for path in (file.path, file.change.old_path)
    }
    shares = Counter(path for paths in touched.values() for path in paths)
    code = {file.path for file in branch.files if file.role in _CODE_ROLES}
    messages: dict[str, Message] = {}
    for voice, commits in _by_pull_request(branch.commits):
        paths = [path for commit in commits for path in sorted(touched.get(commit.id, ()))]
        kept = [path for path in paths if path in sizes]
        lines = sum(sizes[path] / shares[path] for path in kept)
        said = voice if messages else _with_own_subject(voice)
        message = _message(said, lines, changes_code=not paths or not code.isdisjoint(kept))
        if not _is_noise(message) and (kept or not touched):
            messages.setdefault(said.subject, message)
    found = list(messages.values())
    lines = sum(size(file) for file in branch.files if file.role.is_counted)
    is_compared = 1 < len(branch.commits) <= _MOST_COMPARED and lines <= _MOST_LINES
    return tuple(_renamed(_with_fates(branch, found)) if is_compared and found else found)


def absent_names(text: str, code: Sequence[str]) -> set[str]:
    """The identifiers, flags, versions and numbers in the text that none of the code has."""
    terms = re.findall(r"\d+(?:\.\d+){2,}|(?!v\d)\w+", text[:_LONGEST_READ])
    names = {x for x in terms if "." in x or (x.isidentifier() and len(words_of(x)) > 1)}
    names.update(re.findall(_FLAG_OR_NUMBER, text[:_LONGEST_READ]))
    return {name for name in names if not any(name in one for one in code)}


def _with_fates(branch: Branch, messages: Sequence[Message]) -> Iterator[Message]:
    """What became of each commit's lines, and whose lines it changed."""
    excluded = [file.path for file in branch.files if not file.role.is_counted]
    changed = branch.lookups.changed_lines(branch.commits, excluded[:_MOST_EXCLUDED])
    written: set[str] = set()  # by the commits so far, and in no changed file of the base
    files = [file for file in branch.files if file.role.is_counted]
    old = {line.strip() for file in files for line in file.old.lines}
    new = {line.strip() for file in files for line in file.new.lines}
    final = [text(file) for file in files for text in (added_text, removed_text)]
    by_id = {one.commit.id: one for one in messages}
    for commit, sides in changed.items():
        added, removed = ({x for x in sides[side] if len(x) >= _LEAST_LINE} for side in "+-")
        own = len(removed & written)
        written |= added - old
        if message := by_id.get(commit):
            names = absent_names(f"{message.summary} {message.commit.body}", final)
            for word in re.findall(_QUOTED, message.summary):  # a comment may have it by chance
                if not any(word in x.code for one in files for x in (*one.added, *one.removed)):
                    names.update([word] * any(word in line for line in sides["+"] - new))
            code = [line for line in sides["+"] if not line.startswith(_COMMENT_MARKS)]
            yield replace(
                message,
                lines=min(message.lines, len(sides["+"]) + len(sides["-"]) or message.lines),
                undone=frozenset(x for x in names if any(x in line for line in code)),
                lasting=len(added & new) / len(added) if added else 1,
                is_mending=2 * own > len(removed) and 3 * own >= len(added),
            )


def _renamed(messages: Iterable[Message]) -> list[Message]:
    """If the branch renames what it added, it is added under its last name."""
    kept: list[Message] = []
    for message in messages:
        names = re.match(_RENAMING, message.summary)
        said = re.findall(r"\w+", names[1]) if names else []
        old = next((word for word in said if any(word in one.undone for one in kept)), "")
        if not (names and old):
            kept.append(message)
            continue
        for at, one in enumerate(kept):
            subject, body, summary = (
                re.sub(rf"\b{old}\b", names[2], text)
                for text in (one.commit.subject, one.commit.body, one.summary)
            )
            commit = replace(one.commit, subject=subject, body=body)
            kept[at] = replace(one, commit=commit, summary=summary, undone=one.undone - {old})
    return kept


def _by_pull_request(commits: Sequence[Commit]) -> list[tuple[Commit, list[Commit]]]:
    """Each commit on its own, except that a merged pull request's title speaks for its commits."""
    bits = {commit.id: 1 << index for index, commit in enumerate(commits)}
    ancestry: dict[str, int] = {}  # as a set of those bits
    for commit in commits:
        ancestry[commit.id] = bits[commit.id]
        for parent in commit.parents:
            ancestry[commit.id] |= ancestry.get(parent, 0)
    groups: dict[str, tuple[Commit, list[Commit]]] = {}
    loose: list[Commit] = []
    for commit in standing_commits(commits):
        if not commit.is_merge:
            title = _pull_request_title(commit)  # a merge that was squashed or picked
            voice = replace(commit, subject=title, body="") if title else commit
            groups[commit.id] = voice, [commit]
            loose.append(commit)
        elif title := _pull_request_title(commit):
            brought = ancestry[commit.id] & ~ancestry.get(commit.parents[0], 0)
            if members := [each for each in loose if bits[each.id] & brought]:
                loose = [each for each in loose if not bits[each.id] & brought]
                for member in members:
                    del groups[member.id]
                main = next((x for x in members if intent_of(x.subject) != "support"), members[0])
                groups[commit.id] = replace(commit, subject=title, body=main.body), members
    return list(groups.values())


def _pull_request_title(merge: Commit) -> str:
    text = f"{merge.subject}\n{merge.body}"
    matches = (pattern.match(text) for pattern in rules.messages().merged_pull_requests)
    return next((f"{match['title']} ({match['number']})" for match in matches if match), "")


def _is_noise(message: Message) -> bool:
    table, commit = rules.messages(), message.commit
    is_empty = not message.has_reason and table.noise.search(message.summary)
    return bool(is_empty or table.process.search(commit.subject))


def _with_own_subject(commit: Commit) -> Commit:
    """The body's first sentence, in place of a subject that a forge proposed."""
    is_stock = commit.body and rules.messages().stock.search(commit.subject)
    said = re.match(_OPENING, commit.body, re.DOTALL) if is_stock else None
    if not (said and has_prose(said[1]) and len(said[1].split()) >= _LEAST_WORDS):
        return commit
    return replace(commit, subject=" ".join(said[1].split()), body=said[2].strip())


def _message(commit: Commit, lines: float, *, changes_code: bool) -> Message:
    if commit.subject.endswith(":") and " " not in commit.subject:  # it goes on in the next line
        first, _, rest = commit.body.strip().partition("\n")
        commit = replace(
            commit, subject=f"{commit.subject} {first.lstrip('-* ')}", body=rest.strip()
        )
    match = _PREFIX.match(commit.subject)
    assert match is not None  # it may match nothing
    summary, intent = commit.subject[match.end() :], intent_of(commit.subject)
    if summary.count("-") > 1 and all(map(str.isalnum, summary.split("-"))):  # a slug
        summary = summary.replace("-", " ")
    return Message(commit, match[0], summary, intent, lines, changes_code)


def intent_of(subject: str) -> str:
    match = _PREFIX.match(subject)
    summary, kind = without_prefix(subject), ((match and match["type"]) or "").lower()
    intents = rules.messages().intents.items()
    typed = [name for name, intent in intents if kind in intent.types]
    worded = (name for name, intent in intents if intent.pattern and intent.pattern.search(summary))
    return typed[0] if typed else next(worded, "other")
