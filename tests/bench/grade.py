"""git grade on a review of 30 findings, on one ten times the size, and on 600 in one file."""

import json

from tests.bench.measure import measure
from tests.support.sandbox import Sandbox

TARGET = 5
FINDINGS_PER_FILE = 6
HEADINGS = ("Must Fix", "Suggestions", "Nitpicks")

# Each is a faulty function, the same one fixed, and the finding about its second line.
FAULTS = (
    (
        "def mean_{n}(values):\n    return sum(values) / len(values)\n",
        "def mean_{n}(values):\n    if not values:\n        return 0\n"
        "    return sum(values) / len(values)\n",
        "`mean_{n}` divides by zero**\n   [logic] An empty list raises. Add `if not values` first.",
    ),
    (
        "def key_{n}(text):\n    return hashlib.md5(text).hexdigest()\n",
        "def key_{n}(text):\n    return hashlib.sha256(text).hexdigest()\n",
        "`key_{n}` uses `hashlib.md5`**\n   [security] It collides. Use `hashlib.sha256` instead.",
    ),
    (
        "def cost_{n}(weight):\n    tmp = weight * {n}\n    return tmp\n",
        "def cost_{n}(weight):\n    price = weight * {n}\n    return price\n",
        "Rename `tmp` in `cost_{n}`**\n   [style] The name says nothing. Call it `price`.",
    ),
)
UNTOUCHED = """
def total_{n}_{copy}(orders):
    total = 0
    for order in orders:
        if order.region == {copy}:
            total += order.amount
    return total

"""


def measurements(scratch, options):
    small = _timed(scratch, 30, TARGET)
    yield small
    yield _timed(scratch, 300, 10 * min(small.multiple, TARGET))
    yield _timed(scratch, 600, 20 * min(small.multiple, TARGET), per_file=600)


def _timed(scratch, count, target, per_file=FINDINGS_PER_FILE):
    repo = Sandbox.init(scratch / f"grade-{count}")
    _review(repo, count, per_file)
    command = ["git", "grade", "1", "--offline", "--fixes", "docs/reviews/PR-1/fixes.md"]
    return measure(f"git grade, {count} findings", command, repo.path, target=target)


def _review(repo, count, per_file):
    """Six findings make a file of about 250 lines.

    Four findings in five are fixed, and all are claimed.
    """
    faulty, fixed, findings = {}, {}, []
    for n in range(1, count + 1):
        path = f"shop/part_{(n - 1) // per_file}.py"
        before, after, finding = (text.format(n=n) for text in FAULTS[n % len(FAULTS)])
        others = "".join(UNTOUCHED.format(n=n, copy=copy) for copy in range(5))
        start = faulty.get(path, "import hashlib\n\n") + others
        findings.append(f"{n}. **`{path}:{start.count(chr(10)) + 2}` — {finding}\n")
        faulty[path] = start + before
        fixed[path] = fixed.get(path, "import hashlib\n\n") + others + (after if n % 5 else before)
    size = count // len(HEADINGS)
    sections = (
        f"## {heading} ({size} items)\n\n" + "\n".join(findings[at * size : (at + 1) * size])
        for at, heading in enumerate(HEADINGS)
    )
    repo.commit("Start", {"README.md": "A shop.\n"})
    repo.branch("feat")
    state = {"head_sha": repo.commit("Add the shop", faulty), "compiled": True}
    repo.commit("Address the review", fixed)
    claims = "".join(f"- #{n}\n" for n in range(1, count + 1))
    files = {
        "_state.json": json.dumps(state),
        "compiled-report.md": "\n".join(sections),
        "fixes.md": f"## Review Fixes Applied\n\n**Fixed:**\n{claims}",
    }
    repo.write({f"docs/reviews/PR-1/{name}": text for name, text in files.items()})
