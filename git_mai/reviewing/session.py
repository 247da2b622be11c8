"""Getting a review from a file or from the editor, and keeping a draft until it is stored."""

import re
import sys
from collections.abc import Collection

from git_mai.changes import Span, whole_change
from git_mai.reviewing import batch, sheet
from git_mai.reviewing.batch import Review, Version, as_word
from git_mai.reviewing.draft_file import DraftFile
from git_mai.reviewing.patch import patch_lines
from git_mai.reviewing.rounds import base_of
from git_mai.reviewing.sheet_reading import Mistake, Postponed, read_sheet
from git_mai.reviewing.threads import placed_threads
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.files import LARGEST_INPUT, read_text
from git_shared.git.editor import edit_file
from git_shared.notes.merge_state import MergeState
from git_shared.notes.merges.reflogs import has_held
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Record
from git_shared.text import MEGABYTE

_LIKE_JSON = re.compile(r"\s*(```(json)?\s*)?(\{|\[\s*[{\]])")
# Words around the JSON are refused by its reader; as a summary it would lose its verdict.
_JSON_IN_PROSE = re.compile(r'(?sm)\A(?!.*^> ).*^\{\s*"(verdict|body|comments)"\s*:')
_LARGEST_SHEET = LARGEST_INPUT // 2  # it must still be readable with the comments in it

Stored = tuple[Review, list[Record]]


class Session:
    def __init__(self, pulls: PullRequests, pull: PullRequest, state: MergeState) -> None:
        self._pulls = pulls
        self._pull = pull
        self._state = state
        self.draft = DraftFile(pulls.repo, pull)

    def version(self, head: str | None = None) -> Version:
        now = whole_change(self._pulls, self._pull, self._state)
        target = self._state.target or now.old, as_word(self._pull.target)
        if head is None or head == now.new:
            return Version(now.old, now.new, *target)
        is_named = any(snapshot.source == head for snapshot in self._pull.snapshots)
        base = base_of(self._pulls, self._pull, self._state, head)
        if not base or not (is_named or self._was_on_branch(head)):
            raise Failure(f"{head[:12]} is no version of {self._pull.source}; check --head")
        return Version(base, head, *target)

    def from_text(self, text: str, head: str | None, *, is_json: bool) -> Stored:
        if is_json or _LIKE_JSON.match(text) or _JSON_IN_PROSE.search(text):
            from git_mai.reviewing.json_reading import read_json

            review = read_json(self._pulls.repo, text, self.version(head))
        else:
            try:
                review = self._read(text, self._named_in(text) or self.version(head))
            except Postponed:
                raise Failure("its verdict is 'later', so nothing is stored") from None
        return review, batch.store(self._pulls, self._pull, review)

    def from_editor(self, head: str | None, paths: Collection[str] | None) -> Stored | None:
        """None if it stays a draft."""
        draft = self.draft.path
        is_resumed = self._has_draft()
        if is_resumed:
            tell(f"going on with your draft; to start afresh: {self._command} --discard")
        else:
            self._start(self.version(head), paths)
        before = draft.stat().st_mtime_ns
        try:
            text = edit_file(self._pulls.repo, draft)
            is_saved = draft.stat().st_mtime_ns != before
            if is_resumed and not is_saved and sys.stdin and sys.stdin.isatty():
                tell("you left without saving; to store the draft as it is, save it once")
                return None
            review = self._read_draft(text)
            if not review.is_empty:
                records = batch.store(self._pulls, self._pull, review)
        except Postponed:
            return None
        except Failure as failure:
            where = f"{draft}: " * isinstance(failure, Mistake)
            raise Failure(f"{where}{failure} (your draft is kept: {self._command})") from failure
        self.draft.discard()
        if review.is_empty:
            raise Failure("the review is empty, so nothing is stored")
        return review, records

    @property
    def _command(self) -> str:
        return f"git mai pr review {self._pull.id}"

    def _has_draft(self) -> bool:
        """One in which nothing was typed gives way to the branch as it is now."""
        if not self.draft.path.exists():
            return False
        try:
            text = read_text(self.draft.path)
            return not self._read_draft(text).is_empty
        except (Failure, Postponed):
            return True

    def _start(self, version: Version, paths: Collection[str] | None) -> None:
        repo, pull = self._pulls.repo, self._pull
        lines = patch_lines(repo, Span(version.base, version.head))
        threads = placed_threads(repo, pull, version.base, version.head)
        if paths is not None:
            lines = [line for line in lines if line.path in paths or line.old_path in paths]
            threads = [t for t in threads if not t.places[0] or t.places[0].location.path in paths]
        text = sheet.sheet(pull, version, lines, threads)
        if len(text.encode(errors="replace")) > _LARGEST_SHEET:
            limit = _LARGEST_SHEET // MEGABYTE
            raise Failure(f"the diff is over {limit} MB; narrow it: {self._command} -- PATH")
        self._pulls.store.keep([version.base, version.head, version.target])
        self.draft.begin(text)

    def _read_draft(self, text: str) -> Review:
        blank = self.draft.as_it_began()
        return self._read(text, self._named_in(f"{text}\n{blank}") or self.version(), blank)

    def _named_in(self, text: str) -> Version | None:
        named = next(filter(None, map(sheet.VERSION.match, text.split("\n"))), None)
        if not named:
            return None
        id, base, head, into, target = named.groups()
        if id != as_word(self._pull.id):
            raise Failure(f"this is a review of {id}; name that PR")
        if lost := next((c for c in (base, head) if not self._pulls.has_commit(c)), None):
            raise Failure(f"it was written on commit {lost[:12]}, which is not here; fetch it")
        return Version(base, head, target if self._pulls.has_commit(target) else base, into)

    def _read(self, text: str, version: Version, blank: str = "") -> Review:
        repo, pull = self._pulls.repo, self._pull
        lines = patch_lines(repo, Span(version.base, version.head))
        threads = placed_threads(repo, pull, version.base, version.head)
        return read_sheet(text, version, lines, blank + sheet.sheet(pull, version, lines, threads))

    def _was_on_branch(self, commit: str) -> bool:
        tips = self._pulls.branches.all_tips([self._pull.source])[self._pull.source]
        return any(has_held(self._pulls.repo, tip.ref, commit) for tip in tips)
