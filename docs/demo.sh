#!/bin/sh
# Walks the review loop in a scratch repository: describe, review, fix wrongly, fix, merge.
set -eu

scratch=$(mktemp -d)
page=$(mktemp -d)/review.html
trap 'rm -rf "$scratch"' EXIT
# Nothing of the user's own git setup applies here, and nothing of it is changed.
unset $(git rev-parse --local-env-vars) XDG_CONFIG_HOME GIT_CONFIG_GLOBAL
export HOME="$scratch" GIT_CONFIG_NOSYSTEM=1 GIT_PAGER=cat

step() { printf '\n━━ %s\n' "$1"; }
commit() { git add -A && git commit -q "$@"; }

# Prints a command as one would type it, and runs it.
run() {
  printf '\n$'
  for word; do
    case $word in *' '*) printf " '%s'" "$word" ;; *) printf ' %s' "$word" ;; esac
  done
  printf '\n'
  "$@"
}

# Writes shop/coupons.py, with the lines given as the end of its function.
coupons() {
  printf '%s\n' 'from shop.db import query' '' '' 'def discounted(total, code):' \
    '    coupon = query("SELECT percent FROM coupons WHERE code = ?", code)' "$@" >shop/coupons.py
}

git init -q -b main "$scratch/shop"
cd "$scratch/shop"
git config user.name Demo
git config user.email demo@example.com
git config pr.lang en
git config mai.minGrade B

mkdir shop migrations
cat >shop/db.py <<'END'
import sqlite3


def query(sql, *values):
    return sqlite3.connect("shop.db").execute(sql, values).fetchone()


def order_total(order_id):
    return query("SELECT total FROM orders WHERE id = ?", order_id)[0]
END
cat >shop/api.py <<'END'
from flask import Flask

from shop.db import order_total

app = Flask(__name__)


@app.get("/orders/<order_id>")
def show_order(order_id):
    total = order_total(order_id)
    return {"total": total}
END
commit -m 'feat: show an order'

git switch -q -c coupons
echo 'CREATE TABLE coupons (code TEXT PRIMARY KEY, percent INTEGER NOT NULL);' \
  >migrations/0002_coupons.sql
coupons '    return total - total * coupon[0] // 100'
cat >shop/api.py <<'END'
from flask import Flask, abort, request

from shop.coupons import discounted
from shop.db import order_total

app = Flask(__name__)


@app.get("/orders/<order_id>")
def show_order(order_id):
    if not order_id.isdigit():
        abort(404)
    total = order_total(order_id)
    if "coupon" in request.args:
        total = discounted(total, request.args["coupon"])
    return {"total": total}
END
commit -m 'feat(orders): let customers apply a coupon' \
  -m 'Support has been refunding discounts by hand after each campaign.'

step '1. Describe the branch, and open it as a pull request kept in git'
printf '\n$ git pr --dry-run    # its opening; the page at the end has all of it\n'
git pr --dry-run | sed '/^## Implementation details/,$d; /^<!-- git-pr/d' | cat -s
run git pr --mai
id=$(git mai pr | cut -d' ' -f1)

step '2. Review it'
run git mai pr comment "$id" --file shop/coupons.py --line 6 \
  -m 'must: `coupon` is None for an unknown code. Check for that before reading `coupon[0]`.'

step '3. A fix that looks right: the check is there, but after the use'
coupons '    saving = total * coupon[0] // 100' '    if coupon is None:' '        return total' \
  '    return total - saving'
commit -m 'fix: handle an unknown coupon'
run git grade
if run git mai pr submit "$id"; then exit 1; fi

step '4. The right fix passes, and the branch lands'
coupons '    if coupon is None:' '        return total' '    return total - total * coupon[0] // 100'
commit -m 'fix: check the coupon before using it'
run git grade
run git mai pr accept "$id"
run git mai pr submit "$id"

step '5. The whole review as a page'
git mai pr show "$id" --html "$page" 2>/dev/null
echo "$page"
