"""A small branch with a review, and its pages."""

import json

REVIEWER = {"GIT_AUTHOR_NAME": "Reviewer", "GIT_AUTHOR_EMAIL": "reviewer@example.com"}
COMMANDS = {"pr": ("pr", "--lang", "en"), "mai": ("mai", "pr", "show"), "grade": ("grade",)}
CART = """\
def total(prices):
    return sum(prices)

def label(name):
    return name.title()
"""
SHARE = """

def share(prices, people):
    return total(prices) / people
"""
GUARDED = SHARE.replace("    return", "    if people == 0:\n        raise ValueError\n    return")


def branched(repo):
    repo.commit("Start", {"shop/cart.py": CART})
    repo.branch("split")
    files = {"shop/cart.py": CART.replace("title", "upper") + SHARE, "uv.lock": "a = 1\n"}
    repo.commit("feat: split a bill", {**files, "shop/words.txt": "A word.\n" * 500})
    return repo


def review(repo, *comments, body="Close.", verdict="reject", env=REVIEWER):
    written = json.dumps({"verdict": verdict, "body": body, "comments": comments})
    repo.git("mai", "pr", "review", ".", "-F", "-", stdin=written, env=env)


def on(line, body, path="shop/cart.py", **more):
    return {"path": path, "line": line, "body": body, **more}


def reviewed(repo):
    branched(repo).git("pr", "--mai", "--lang", "en")
    review(
        repo,
        on(9, "must: raise ValueError when `people` is 0."),
        on(5, "Why not title case?", deleted=True),
        on(2, "nit: round it.\n```suggestion\n    return round(sum(prices), 2)\n```"),
        on(1, "nit: `prices` is a vague name."),
    )
    last = repo.run("mai", "pr", "show", "--json").json["comments"][3]["id"]
    repo.git("mai", "pr", "comment", ".", "--reply-to", last, "-m", "It is the **usual** one.")
    repo.git("mai", "pr", "resolve", ".", last)
    repo.commit("Guard", {"shop/cart.py": CART.replace("title", "upper") + GUARDED})
    repo.git("mai", "pr", "check", ".", "tests", "--pass", "--url", "https://ci.example/1")
    return repo


def page(repo, name, *flags):
    path = repo.path.with_name(f"{name}.html")
    repo.git(*COMMANDS[name], "--html", path, *flags)
    return path


def saved(repo):
    return {name: page(repo, name) for name in COMMANDS}
