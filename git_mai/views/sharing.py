"""What sync and redact report."""

from collections.abc import Iterable

from git_mai.naming import counted, named
from git_mai.syncing.exchange import Exchange
from git_mai.syncing.redaction import Redaction
from git_mai.syncing.uploads import TIP, Upload
from git_shared.console import warn
from git_shared.text import one_line


def sync_text(done: Exchange, *, dry_run: bool) -> str:
    if dry_run:
        moves = ["receive notes"] * done.received + ["send notes"] * done.sent
        would = f"would {' and '.join(moves)}" if moves else "would change nothing"
        lines = [f"A sync with {done.remote} {would}."]
    else:
        moves = ["received notes"] * done.received + ["sent notes"] * done.sent
        lines = [f"Synced with {done.remote}: {' and '.join(moves) or 'already up to date'}."]
    if done.uploads:
        lines.append(f"{'It would send' if dry_run else 'Sent'} code that is on no branch there:")
    return "\n".join([*map(one_line, lines), *(f"  {_row(upload)}" for upload in done.uploads)])


def _row(upload: Upload) -> str:
    count = counted(upload.commits, "commit")
    what = count if upload.kind == TIP else f"{count}; an earlier round, which it once held"
    return "  ".join(map(one_line, (upload.id, upload.branch, upload.commit[:12], f"({what})")))


def sync_json(done: Exchange, *, dry_run: bool) -> dict[str, object]:
    more = {
        "dryRun": dry_run,
        "code": [upload._asdict() for upload in done.uploads],
        "withheld": [merge.id for merge in done.withheld],
    }
    always = {"remote": done.remote, "received": done.received, "sent": done.sent}
    return always | {key: value for key, value in more.items() if value}


def warn_of_unsent(done: Exchange) -> None:
    for upload, what in done.barred.items():
        warn(f"the tip of {upload.id} is not sent: {upload.branch} holds {what}")
    for target, remote in {merge.target: merge.remote for merge in done.withheld}.items():
        ids = named([merge.id for merge in done.withheld if merge.target == target])
        warn(
            f"{remote}'s {target} lacks the merge of {ids}, which colleagues see as open "
            f"until you push it: git push {remote} {target}"
        )


def redaction_text(done: Redaction) -> str:
    short = done.commit[:12]
    if done.remote is None:
        lines = [f"Redacted {short} in this clone. No remote is set, so none was changed."]
    elif done.rewritten:
        lines = [f"Redacted {short}: {done.remote}'s notes and rounds no longer hold it."]
    else:
        lines = [f"Redacted {short}. It was not in {done.remote}'s notes or rounds."]
    if done.remote_refs:
        refs = _names(done.remote_refs)
        lines.append(f"STILL on {done.remote}, in: {refs}. Force-push or delete those.")
    if done.local_refs:
        lines.append(f"Still in this clone, in: {_names(done.local_refs)}.")
    lines += [
        f"{other} has it too: git mai redact {short} --remote {other}"
        for other in done.other_remotes
    ]
    lines.append(
        "Rotate any secret in it: whoever fetched it has a copy, as has the server until its gc."
    )
    lines.append("An older git mai can send it again. A sync then warns, and you can redact again.")
    return "\n".join(map(one_line, lines))


def redaction_json(done: Redaction) -> dict[str, object]:
    return {
        "commit": done.commit,
        "remote": done.remote,
        "rewritten": done.rewritten,
        "remoteRefs": done.remote_refs,
        "localRefs": done.local_refs,
        "otherRemotes": done.other_remotes,
    }


def _names(refs: Iterable[str]) -> str:
    return named([ref.removeprefix("refs/heads/").replace("refs/tags/", "tag ") for ref in refs])
