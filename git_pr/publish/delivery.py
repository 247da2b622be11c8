"""The one run of the pipeline, handed its destination."""

from git_pr.drafting import analyse, first_draft, next_draft
from git_pr.publish.destination import Destination, Opening, Published, Updating
from git_pr.publish.handover import kept_on_failure, settle, write_files
from git_pr.request import Action, Draft, Outcome, Request
from git_pr.stages import Composition
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.git.repository import Repository


def deliver(repo: Repository, request: Request, to: Destination) -> Outcome:
    pull = to.pull if isinstance(to, Updating) else to.already_open
    template = to.template() if isinstance(to, Updating) or not pull else ""
    composition = analyse(repo, request, to.span, pull.body if pull else "")
    if isinstance(to, Updating):
        return _update(repo, request, to, composition, template)
    if pull is None:
        return _create(repo, request, to, composition, template)
    draft = Draft(composition, pull.title, pull.body)
    write_files(request, draft)
    done = "pushed; " if to.send_commits() else ""
    tell(f"{done}{pull.name} is already open; refresh its description with: {to.update_command}")
    return _outcome(Action.ALREADY_OPEN, draft, pull)


def _create(
    repo: Repository, request: Request, to: Opening, composition: Composition, template: str
) -> Outcome:
    references = None
    if to.links_libraries:
        from git_pr.library_docs.block import references_block

        references = references_block(repo, composition, look_up=request.docs)
    draft = settle(repo, request, first_draft(request, composition, template, references))
    with kept_on_failure(repo, draft):
        to.send_commits()
        created = to.create(draft)
    return _outcome(Action.CREATED, draft, created) if created else Outcome(Action.PREVIEWED, draft)


def _update(
    repo: Repository, request: Request, to: Updating, composition: Composition, template: str
) -> Outcome:
    references = None
    if to.links_libraries:
        from git_pr.library_docs.block import refreshed_references

        references = refreshed_references(repo, composition, to.pull.body, look_up=request.docs)
    to.send_commits()
    pull = to.read_again()  # somebody may have written while we worked
    current = Draft(composition, pull.title, pull.body)
    draft = settle(repo, request, next_draft(request, current, template, references))
    if to.holds(draft):
        tell(f"{pull.name} is up to date")
        return _outcome(Action.UNCHANGED, draft, pull)
    with kept_on_failure(repo, draft):
        if request.edit and to.read_again().body != pull.body:
            where = " on GitHub" if pull.url else ""
            raise Failure(f"{pull.name} was edited{where} meanwhile; run this again")
        to.edit(draft)
    return _outcome(Action.UPDATED, draft, pull)


def _outcome(action: Action, draft: Draft, pull: Published) -> Outcome:
    return Outcome(action, draft, pull.id, pull.url, pull.receipt)
