"""The block of references."""

import re
from collections.abc import Mapping, Sequence

from git_pr.body.layout import Canvas
from git_pr.body.limits import fit_body
from git_pr.body.outline import outline_of
from git_pr.description.blocks import Block, BlockName
from git_pr.description.wording import wording
from git_pr.library_docs.libraries import newly_used
from git_pr.library_docs.lookup import find_links
from git_pr.stages import Composition
from git_shared.git.repository import Repository
from git_shared.markdown import code

_ITEM = re.compile(r"^- `([^`]+)`: <(https?://[^\s<>]+)>$", re.MULTILINE)


def references_block(repo: Repository, composition: Composition, *, look_up: bool) -> Block | None:
    libraries = newly_used(repo, composition.facts) if look_up else []
    return _block(composition, libraries, find_links(repo, libraries))


def refreshed_references(
    repo: Repository, composition: Composition, body: str, *, look_up: bool
) -> Block | None:
    """Links that the body has stay while their library does, with or without ctx7."""
    outline = outline_of(body)
    texts = (block.text for block in outline.blocks if block.name == BlockName.REFERENCES)
    links = {name: link for text in texts for name, link in _ITEM.findall(text)}
    libraries = newly_used(repo, composition.facts) if links or look_up else []
    known = _block(composition, libraries, links)
    # Cached ids would let each run reach further, but a second run must change nothing.
    canvas = Canvas(outline, composition.description.language)
    is_settled = known and fit_body(canvas, [*composition.description.blocks, known]).body == body
    if is_settled or not look_up:
        return known
    found = find_links(repo, [name for name in libraries if name not in links])
    return _block(composition, libraries, links | found)


def _block(
    composition: Composition, libraries: Sequence[str], links: Mapping[str, str]
) -> Block | None:
    items = [f"- {code(name)}: <{links[name]}>" for name in libraries if name in links]
    if not items:
        return None
    heading = wording(composition.description.language).say("heading.references")
    return Block(BlockName.REFERENCES, heading, ("\n".join(items),))
