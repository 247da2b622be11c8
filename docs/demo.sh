#!/bin/sh
# Walks the review loop in a scratch repository: describe, review, fix, grade, merge.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Nothing of the user's own git setup applies here, and nothing of it is changed.
unset $(git rev-parse --local-env-vars) XDG_CONFIG_HOME GIT_CONFIG_GLOBAL
export HOME="$scratch" GIT_CONFIG_NOSYSTEM=1 GIT_PAGER=cat

step() { printf '\n━━ %s\n' "$1"; }

# Prints a command as one would type it, and runs it.
run() {
  printf '\n$'
  for word; do
    case $word in *' '*) printf " '%s'" "$word" ;; *) printf ' %s' "$word" ;; esac
  done
  printf '\n'
  "$@"
}

commit() {
  git add -A
  git commit -q "$@"
}

git init -q -b main "$scratch/shop"
cd "$scratch/shop"
git config user.name Demo
git config user.email demo@example.com
git config pr.lang en
git config mai.minGrade B

mkdir shop migrations tests
printf '[project]\nname = "shop"\n\n[tool.pytest.ini_options]\n' >pyproject.toml
cat >shop/db.py <<'END'
import sqlite3


def query(sql, *values):
    return sqlite3.connect("shop.db").execute(sql, values).fetchone()
END
cat >shop/api.py <<'END'
from flask import Flask

from shop.db import query

app = Flask(__name__)


@app.get("/orders/<order_id>")
def show_order(order_id):
    return {"total": query("SELECT total FROM orders WHERE id = ?", order_id)[0]}
END
commit -m 'feat: show an order'

git switch -q -c coupons
echo 'CREATE TABLE coupons (code TEXT PRIMARY KEY, percent INTEGER NOT NULL);' \
  >migrations/0002_coupons.sql
cat >shop/coupons.py <<'END'
import json

from shop.db import query


def find_coupon(code):
    return query(f"SELECT percent FROM coupons WHERE code = '{code}'")


def discounted(total, code):
    coupon = find_coupon(code)
    return total - total * coupon[0] // 100
END
sed '3i\
from shop.coupons import discounted
' shop/api.py >"$scratch/api.py"
cat "$scratch/api.py" - >shop/api.py <<'END'


@app.post("/orders/<order_id>/coupons/<code>")
def apply_coupon(order_id, code):
    return {"total": discounted(show_order(order_id)["total"], code)}
END
commit -m 'feat(orders): let customers apply a coupon' \
  -m 'Support has been refunding discounts by hand after each campaign.'

step '1. Describe the branch, and open it as a pull request kept in git'
run git pr --dry-run
run git pr --mai
id=$(git mai pr | cut -d' ' -f1)

step '2. Review it'
run git mai pr comment "$id" --file shop/coupons.py --line 7 \
  -m 'must: SQL injection. Pass `code` as a parameter instead of formatting it into the query.'
run git mai pr comment "$id" --file shop/coupons.py --line 12 \
  -m 'must: `coupon` is None for an unknown code. Check for that before reading `coupon[0]`.'
run git mai pr comment "$id" --file shop/coupons.py --line 1 -m 'nit: `json` is an unused import.'
run git mai pr reject "$id" -m 'See the inline comments'

step '3. Fix two of the three findings, and grade the fixes'
cat >shop/coupons.py <<'END'
from shop.db import query


def find_coupon(code):
    return query("SELECT percent FROM coupons WHERE code = ?", code)


def discounted(total, code):
    coupon = find_coupon(code)
    return total - total * coupon[0] // 100
END
commit -m 'fix: address the review'
run git grade

step '4. An approval is not enough: mai.minGrade is B'
run git mai pr accept "$id" -m 'Looks fixed to me'
if run git mai pr submit "$id"; then exit 1; fi

step '5. Fix the last one, grade again, and merge'
sed '$d' shop/coupons.py >"$scratch/coupons.py"
cat "$scratch/coupons.py" - >shop/coupons.py <<'END'
    if coupon is None:
        return total
    return total - total * coupon[0] // 100
END
cat >tests/test_coupons.py <<'END'
from shop.coupons import discounted


def test_an_unknown_coupon_changes_nothing():
    assert discounted(500, "NO-SUCH-CODE") == 500
END
commit -m 'fix: ignore an unknown coupon'
run git pr --mai -u
run git grade
run git mai pr accept "$id"
run git mai pr submit "$id"
run git mai pr
