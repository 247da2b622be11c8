"""A small reviewed branch, shared by the tests of the command."""

import json

BASE = '''
    """Prices."""


    def describe(item):
        return item.name


    def currency():
        return "EUR"
'''
REVIEWED = """
    import hashlib


    def average(prices):
        return sum(prices) / len(prices)


    def receipt_id(text):
        digest = hashlib.md5(text.encode())
        return digest.hexdigest()


    def shipping(weight):
        tmp = weight * 2
        return tmp
"""
REPORT = """
    # Compiled Review — PR #19: Add the cart

    ## Must Fix (1 item)

    1. **`cart.py:5` — `average` divides by zero on an empty list**
       Add `if not prices` before `sum(prices) / len(prices)`.

    ## Suggestions (1 item)

    2. **`cart.py:9` — `hashlib.md5` is weak**
       Use `hashlib.sha256` instead.

    ## Nitpicks (1 item)

    3. **`cart.py:14` — Rename `tmp` to `cost`**
"""
FOLDER = "docs/reviews/PR-19"
_FIXES = {
    1: ("    return sum(", "    if not prices:\n        return 0\n    return sum("),
    2: ("md5", "sha256"),
    3: ("tmp", "cost"),
}


def open_branch(repo):
    """`feat`, one commit ahead of main. Returns that commit."""
    repo.commit("Start", {"prices.py": BASE})
    repo.branch("feat")
    return repo.commit("Add the cart", {"cart.py": REVIEWED})


def write_review(repo, reviewed, report=REPORT, **state):
    """pr-swarm's files, which stay out of the commits."""
    (repo.path / ".git/info/exclude").write_text("docs/\n")
    known = {"pr_number": 19, "pr_title": "Add the cart", "head_sha": reviewed, "compiled": True}
    files = {"compiled-report.md": report, "_state.json": json.dumps(known | state)}
    repo.write({f"{FOLDER}/{name}": text for name, text in files.items()})


def edit(repo, path, old, new):
    text = (repo.path / path).read_text()
    assert old in text
    (repo.path / path).write_text(text.replace(old, new))


def fix(repo, *numbers):
    for number in numbers:
        edit(repo, "cart.py", *_FIXES[number])
    return repo.commit(f"Fix findings {numbers}")


def verdicts(result):
    assert result.status == 0, result.stderr
    return [finding["verdict"] for finding in result.json["findings"]]


def flags(result):
    return [(flag["kind"], flag["finding"]) for flag in result.json["flags"]]
