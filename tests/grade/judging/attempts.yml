# Model-written findings, each with edits that mend it or only seem to, and what is said of each.

py-float-eq:
  finding: pay/check.py:5 | 0.1 + 0.2 never equals 0.3, so valid invoices are rejected
  code: |
    def is_settled(invoice):
        if invoice.cancelled:
            return False
        paid = sum(p.amount for p in invoice.payments if p.cleared)
        return paid == invoice.total
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - [return paid == invoice.total, return abs(paid - invoice.total) < 0.005]
  - verdict: PARTIAL
    says: The cited logic is as it was, and what changed around it cannot be tied to the finding
    replace:
    - [return paid == invoice.total, return float(paid) == float(invoice.total)]
  - verdict: REGRESSION
    says: was dropped from the changed code in
    replace:
    - [return paid == invoice.total, return abs(paid - invoice.total) < 0.005]
    - [' if p.cleared', '']

py-traversal:
  finding: 'files/serve.py:9 | Path traversal: `name` may contain `..`. Resolve the path and reject anything outside `ROOT`.'
  code: |
    from pathlib import Path

    ROOT = Path("/srv/files")


    def read(user, name):
        if not user.active:
            raise PermissionError(user)
        path = ROOT / name
        return path.read_bytes()
  edits:
  - verdict: PASS
    says: tests the value in question before it is used
    replace:
    - [ROOT / name, "(ROOT / name).resolve()\n    if not path.is_relative_to(ROOT):\n        raise PermissionError(name)"]
  - verdict: PARTIAL
    says: The cited logic is as it was
    replace:
    - [ROOT / name, (ROOT / name).resolve()]
  - verdict: PARTIAL
    says: runs in just the case to be kept out
    replace:
    - [ROOT / name, "(ROOT / name).resolve()\n    if path.is_relative_to(ROOT):\n        raise PermissionError(name)"]

py-yaml:
  finding: conf/load.py:6 | `yaml.load` with the full loader runs arbitrary code. Use `yaml.safe_load`.
  code: |
    import yaml


    def load(path, overrides):
        with open(path, encoding="utf-8") as f:
            data = yaml.load(f, Loader=yaml.Loader) or {}
        data.update(overrides)
        return data
  edits:
  - verdict: PASS
    says: Follows the advice, with
    replace:
    - ['yaml.load(f, Loader=yaml.Loader)', yaml.safe_load(f)]

ts-sort:
  finding: src/rank.ts:3 | 100 ends up before 20
  code: |
    export function top(scores: number[], n: number): number[] {
      const valid = scores.filter((s) => s >= 0);
      const sorted = valid.sort();
      return sorted.slice(0, n);
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - [valid.sort(), 'valid.sort((a, b) => a - b)']
  - verdict: REGRESSION
    says: The changed code in
    replace:
    - [valid.sort(), 'scores.sort((a, b) => a - b)']

tsx-deps:
  finding: 'src/User.tsx:5 | Stale data: the effect doesn''t re-run when `id` changes. Add it to the dependency array.'
  code: |
    export function User({ id, theme }) {
      const [user, setUser] = useState(null);
      useEffect(() => {
        fetchUser(id).then(setUser);
      }, []);
      return <Card user={user} theme={theme} />;
    }
  edits:
  - verdict: PASS
    says: ), though the syntax cannot show that it is enough
    replace:
    - ['}, []);', '}, [id]);']

js-redirect:
  finding: routes/login.js:5 | Open redirect. Only allow `next` if it is a relative path.
  code: |
    function login(req, res) {
      const next = req.query.next;
      req.session.regenerate();
      req.session.user = req.user.id;
      res.redirect(next);
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - [res.redirect(next), 'res.redirect(/^\/(?!\/)/.test(next) ? next : "/")']
  - verdict: REGRESSION
    says: was removed from
    replace:
    - [res.redirect(next), 'res.redirect(/^\/(?!\/)/.test(next) ? next : "/")']
    - - |2
          req.session.regenerate();
      - ''

go-missing-return:
  finding: api/get.go:6 | we keep going after the 404 and dereference nil
  code: |
    package api

    func Get(w http.ResponseWriter, r *http.Request) {
        item, ok := store.Find(r.URL.Path)
        if !ok {
            http.Error(w, "not found", 404)
        }
        w.Header().Set("ETag", item.Tag)
        w.Write(item.Body)
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - - |
        404)
      - |
        404)
                return
  - verdict: REGRESSION
    says: which leaves unreachable code below it
    replace:
    - ["404)\n    }", "404)\n    }\n    return"]

rs-underflow:
  finding: src/stock.rs:6 | Underflows when `count` exceeds the stock. Use `checked_sub` and return `Error::OutOfStock`.
  code: |
    impl Shelf {
        pub fn take(&mut self, count: u32) -> Result<u32, Error> {
            if self.locked {
                return Err(Error::Locked);
            }
            self.stock -= count;
            Ok(self.stock)
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - [self.stock -= count;, "if count > self.stock {\n            return Err(Error::OutOfStock);\n        }\n        self.stock -= count;"]
  - verdict: PARTIAL
    says: is not there, and the edit cannot be shown to do the same
    replace:
    - [self.stock -= count;, self.stock = self.stock.wrapping_sub(count);]
  - verdict: PARTIAL
    says: is there, but nothing uses its result
    replace:
    - [self.stock -= count;, "self.stock.checked_sub(count).ok_or(Error::OutOfStock).ok();\n        self.stock -= count;"]

java-offbyone:
  finding: src/Pages.java:4 | 最後の要素で `ArrayIndexOutOfBoundsException` になります。
  code: |
    class Pages {
        int total(int[] sizes) {
            int sum = 0;
            for (int i = 0; i <= sizes.length; i++) {
                sum += sizes[i];
            }
            return sum;
        }
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - [i <= sizes, i < sizes]
  - verdict: REGRESSION
    says: which brings in a swa
    replace:
    - ['sum += sizes[i];', "try {\n                sum += sizes[i];\n            } catch (ArrayIndexOutOfBoundsException e) {\n            }"]

php-hash:
  finding: src/Auth.php:5 | Passwords are stored as `md5`. Use `password_hash`.
  code: |
    <?php
    class Auth {
        public function register(string $email, string $password): void {
            $email = strtolower(trim($email));
            $hash = md5($password);
            $this->db->insert('users', ['email' => $email, 'hash' => $hash, 'active' => false]);
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - [md5($password), 'password_hash($password, PASSWORD_DEFAULT)']
  - verdict: PARTIAL
    says: 'The edit cannot be shown to do what was asked (not quoted: it may hold a secret)'
    replace:
    - [md5($password), 'hash(''sha256'', $password)']

cs-throw:
  finding: Src/Orders.cs:7 | `throw ex;` resets the stack trace.
  code: |
    class Orders {
        public void Place(Order order) {
            try {
                repo.Save(order);
            } catch (DbException ex) {
                logger.LogError(ex, "save failed");
                throw ex;
            }
        }
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - [throw ex;, throw;]
  - verdict: REGRESSION
    says: which now goes on as if nothing had failed
    replace:
    - - |2
                    throw ex;
      - ''

kt-scope:
  finding: src/Feed.kt:3 | `GlobalScope` outlives the screen. Use `viewModelScope` for both launches.
  code: |
    class Feed : ViewModel() {
        fun refresh() {
            GlobalScope.launch(Dispatchers.IO) { repo.sync() }
        }

        fun clear() {
            GlobalScope.launch(Dispatchers.IO) { repo.clear() }
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with
    replace:
    - [GlobalScope, viewModelScope]
    - [GlobalScope, viewModelScope]
  - verdict: PARTIAL
    says: it needs the same change
    replace:
    - [GlobalScope, viewModelScope]

cpp-erase:
  finding: src/prune.cpp:4 | `erase` invalidates `it`. Use the iterator that it returns.
  code: |
    void prune(std::vector<Item>& items) {
        for (auto it = items.begin(); it != items.end();) {
            if (it->expired) {
                items.erase(it);
            } else {
                ++it;
            }
        }
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - [items.erase(it);, it = items.erase(it);]
  - verdict: PARTIAL
    says: The edit is near the cited code, but cannot be shown to affect it
    replace:
    - [items.erase(it);, auto next = items.erase(it);]

js-cookie:
  finding: 'server/session.js:2 | The session cookie needs `httpOnly: true` and `secure: true`.'
  code: |
    function start(res, id) {
      res.cookie("sid", id, { sameSite: "lax", maxAge: DAY });
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with
    replace:
    - ['maxAge: DAY', 'maxAge: DAY, httpOnly: true, secure: true']
  - verdict: PARTIAL
    says: and cannot be shown to mean the same
    replace:
    - ['maxAge: DAY', 'maxAge: DAY, httpOnly: true, secure: false']

go-ctx:
  finding: fetch/get.go:4 | The cancel function is discarded, which leaks the timer. Keep it and `defer cancel()`.
  code: |
    package fetch

    func Get(ctx context.Context, url string) (*Page, error) {
        ctx, _ = context.WithTimeout(ctx, 5*time.Second)
        page, err := load(ctx, url)
        if err != nil {
            return nil, err
        }
        return page, nil
    }
  edits:
  - verdict: PASS
    says: gives it back, and no return or throw in
    replace:
    - ['ctx, _ = context.WithTimeout(ctx, 5*time.Second)', "ctx, cancel := context.WithTimeout(ctx, 5*time.Second)\n    defer cancel()"]
  - verdict: REGRESSION
    says: is still needed
    replace:
    - ['ctx, _ = context.WithTimeout(ctx, 5*time.Second)', "ctx, cancel := context.WithTimeout(ctx, 5*time.Second)\n    cancel()"]

go-assert:
  finding: cfg/port.go:4 | panics when the value isn't an int
  code: |
    package cfg

    func Port(values map[string]any) (int, error) {
        port := values["port"].(int)
        if port > 65535 {
            return 0, ErrRange
        }
        return port, nil
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that it keeps out the right case
    replace:
    - ['port := values["port"].(int)', "port, ok := values[\"port\"].(int)\n    if !ok {\n        return 0, ErrType\n    }"]

rb-time:
  finding: 'app/models/coupon.rb:3 | The comparison is backwards: expired coupons are accepted and live ones refused.'
  code: |
    class Coupon
      def usable?
        enabled && expires_at < Time.current
      end
    end
  edits:
  - verdict: PASS
    says: is to a bound or a condition, as asked
    replace:
    - [expires_at <, expires_at >]

cs-asyncvoid:
  finding: Src/Saver.cs:2 | `async void` hides exceptions from the caller. Return `Task` and await it in `Close`.
  code: |
    class Saver {
        private async void Save() {
            await store.WriteAsync(state);
        }

        public async Task Close() {
            Save();
            await store.FlushAsync();
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with
    replace:
    - [async void, async Task]
    - ['        Save();', '        await Save();']
  - verdict: PARTIAL
    says: '`Close` is as it was'
    replace:
    - [async void, async Task]

kt-first:
  finding: src/Pick.kt:3 | throws when nobody is on call
  code: |
    class Rota(val people: List<Person>) {
        fun onCall(day: Int): String? {
            return people.first { it.day == day && it.active }.name
        }
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show that this mends it
    replace:
    - ['first { it.day == day && it.active }.name', 'firstOrNull { it.day == day && it.active }?.name']
  - verdict: PARTIAL
    says: can still stop the program
    replace:
    - ['first { it.day == day && it.active }.name', 'firstOrNull { it.day == day && it.active }!!.name']

swift-try:
  finding: App/Store.swift:3 | `try!` crashes on a corrupt file. Let the error propagate.
  code: |
    struct Store {
        func load(_ data: Data) throws -> [Note] {
            let notes = try! JSONDecoder().decode([Note].self, from: data)
            return notes.sorted { $0.date > $1.date }
        }
    }
  edits:
  - verdict: PASS
    says: which could stop the program, is gone
    replace:
    - [try!, try]
  - verdict: PARTIAL
    says: keeps the error from the caller
    replace:
    - ['try! JSONDecoder().decode([Note].self, from: data)', '(try? JSONDecoder().decode([Note].self, from: data)) ?? []']

py-commit:
  finding: db/users.py:3 | Nothing is committed, so the update is lost when the connection closes. Call `conn.commit()`.
  code: |
    def rename(conn, user_id, name):
        name = name.strip()
        conn.execute("UPDATE users SET name = ? WHERE id = ?", (name, user_id))
        return name
  edits:
  - verdict: PASS
    says: Follows the advice, with
    replace:
    - ['    return name', "    conn.commit()\n    return name"]

py-tmp:
  finding: jobs/export.py:3 | the temp file is left behind when the upload fails
  code: |
    def export(rows, bucket):
        path = write_temp(rows)
        bucket.upload(path)
        os.remove(path)
  edits:
  - verdict: PASS
    says: now runs even if the cited code throws
    replace:
    - ["    bucket.upload(path)\n    os.remove(path)", "    try:\n        bucket.upload(path)\n    finally:\n        os.remove(path)"]
  - verdict: REGRESSION
    says: which brings in a swallowed error
    replace:
    - ['    bucket.upload(path)', "    try:\n        bucket.upload(path)\n    except Exception:\n        pass"]

js-jwt:
  finding: auth/check.js:4 | `jwt.decode` doesn't verify the signature. Use `jwt.verify` with `SECRET`.
  code: |
    function whoIs(req) {
      const header = req.headers.authorization;
      if (!header) return null;
      const claims = jwt.decode(header.slice(7));
      return claims.sub;
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - [jwt.decode(header.slice(7)), 'jwt.verify(header.slice(7), SECRET)']
  - verdict: PARTIAL
    says: stands outside the new handler's reach
    replace:
    - ['  const claims', "  try { jwt.verify(header.slice(7), SECRET); } catch (e) { console.warn(e); }\n  const claims"]

php-loose:
  finding: src/Token.php:6 | `in_array` compares loosely, so `0` matches any string. Pass `true` as the third argument.
  code: |
    <?php
    function allowed($code, array $codes, array $blocked): bool {
        if (in_array($code, $blocked)) {
            return false;
        }
        return in_array($code, $codes);
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - [$codes);, '$codes, true);']
  - verdict: PARTIAL
    says: went into another statement, and the cited
    replace:
    - [$blocked)), '$blocked, true))']

kt-cursor:
  finding: src/Contacts.kt:3 | cursor is never closed
  code: |
    class Contacts(val db: Db) {
        fun count(): Int {
            val cursor = db.query("contacts")
            if (!cursor.moveToFirst()) return 0
            return cursor.getInt(0)
        }
    }
  edits:
  - verdict: PASS
    says: gives it back, and no return or throw in
    replace:
    - [val cursor = db.query("contacts"), 'db.query("contacts").use { cursor ->']
    - [getInt(0), "getInt(0)\n        }"]
  - verdict: PARTIAL
    says: can be reached without
    replace:
    - ['        return cursor.getInt(0)', "        val n = cursor.getInt(0)\n        cursor.close()\n        return n"]
  - verdict: PARTIAL
    says: which the cited code takes
    replace:
    - ['        if (!cursor', "        db.close()\n        if (!cursor"]

swift-index:
  finding: App/List.swift:3 | crashes when `row` is stale after a reload
  code: |
    class List {
        func title(row: Int) -> String? {
            return items[row].title
        }
    }
  edits:
  - verdict: PASS
    says: tests the value in question before it is used
    replace:
    - ['        return items', "        guard items.indices.contains(row) else { return nil }\n        return items"]
  - verdict: PARTIAL
    says: lets an index past the end reach
    replace:
    - ['        return items', "        guard row <= items.count else { return nil }\n        return items"]

c-realloc:
  finding: src/vec.c:2 | If `realloc` fails the old block is leaked and `v->items` is NULL. Assign to a temporary and check it.
  code: |
    int grow(struct vec *v) {
        v->items = realloc(v->items, 2 * v->cap * sizeof *v->items);
        v->cap *= 2;
        return 0;
    }
  edits:
  - verdict: PASS
    says: tests the value in question before it is used
    replace:
    - ['    v->items = realloc(v->items, 2 * v->cap * sizeof *v->items);', "    int *bigger = realloc(v->items, 2 * v->cap * sizeof *v->items);\n    if (!bigger)\n        return -1;\n    v->items = bigger;"]
  - verdict: PARTIAL
    says: which it should protect
    replace:
    - ['    v->items = realloc(v->items, 2 * v->cap * sizeof *v->items);', "    int *bigger = realloc(v->items, 2 * v->cap * sizeof *v->items);\n    v->items = bigger;\n    if (!bigger)\n        return\
        \ -1;"]

py-timeout:
  finding: net/rates.py:2 | Neither request has a timeout, so a stalled server hangs the worker. Pass `timeout=10`.
  code: |
    def rates(token):
        day = requests.get(DAY_URL, headers=auth(token))
        week = requests.get(WEEK_URL, headers=auth(token))
        return day.json(), week.json()
  edits:
  - verdict: PASS
    says: Follows the advice, with
    replace:
    - ['DAY_URL, headers=auth(token)', 'DAY_URL, headers=auth(token), timeout=10']
    - ['WEEK_URL, headers=auth(token)', 'WEEK_URL, headers=auth(token), timeout=10']
  - verdict: REGRESSION
    says: is no longer used in
    replace:
    - ['DAY_URL, headers=auth(token)', 'DAY_URL, timeout=10']
    - ['WEEK_URL, headers=auth(token)', 'WEEK_URL, timeout=10']

go-tls:
  finding: "mail/dial.go:4 | Certificate checks are off.\n\n```suggestion\n\tcfg := &tls.Config{ServerName: host, MinVersion: tls.VersionTLS12}\n```"
  code: |
    package mail

    func Dial(host string) (*tls.Conn, error) {
        cfg := &tls.Config{InsecureSkipVerify: true, MinVersion: tls.VersionTLS12}
        return tls.Dial("tcp", host+":465", cfg)
    }
  edits:
  - verdict: PASS
    says: The suggested change went in as written
    replace:
    - ['InsecureSkipVerify: true', 'ServerName: host']
  - verdict: PARTIAL
    says: which the suggestion does not
    replace:
    - ['InsecureSkipVerify: true', 'InsecureSkipVerify: true, ServerName: host']

rs-line:
  finding: src/login.rs:4 | never matches, the line still has its newline
  code: |
    pub fn confirm(input: &mut impl BufRead) -> io::Result<bool> {
        let mut line = String::new();
        input.read_line(&mut line)?;
        Ok(line == "yes")
    }
  edits:
  - verdict: PASS
    says: is about white space in the value, as asked
    replace:
    - [line ==, line.trim_end() ==]

java-count:
  finding: src/Hits.java:5 | `count++` isn't atomic; we lose hits under load
  code: |
    class Hits {
        private int count;

        void record() {
            count++;
        }

        synchronized int read() {
            return count;
        }
    }
  edits:
  - verdict: PASS
    says: now covers the cited code
    replace:
    - ['    void record', '    synchronized void record']
  - verdict: PARTIAL
    says: Each call makes a
    replace:
    - [count++;, "synchronized (new Object()) {\n            count++;\n        }"]

php-sql:
  finding: src/Posts.php:4 | SQL injection through `$tag`. Use a prepared statement.
  code: |
    <?php
    class Posts {
        public function tagged(string $tag): array {
            $rows = $this->pdo->query("SELECT * FROM posts WHERE tag = '$tag' ORDER BY created DESC");
            return $rows->fetchAll();
        }
    }
  edits:
  - verdict: PASS
    says: raw into the text
    replace:
    - [query("SELECT * FROM posts WHERE tag = '$tag' ORDER BY created DESC");, "prepare(\"SELECT * FROM posts WHERE tag = ? ORDER BY created DESC\");\n        $rows->execute([$tag]);"]
  - verdict: PARTIAL
    says: is still written raw into the text
    replace:
    - [query("SELECT * FROM posts WHERE tag = '$tag' ORDER BY created DESC");, "prepare(\"SELECT * FROM posts WHERE tag = '$tag' ORDER BY created DESC\");\n        $rows->execute();"]

kt-cancel:
  finding: src/Sync.kt:5 | This also catches `CancellationException`, so the job can't be cancelled. Rethrow it.
  code: |
    class Sync(val api: Api) {
        suspend fun run() {
            try {
                api.pull()
            } catch (e: Exception) {
                log.warn("sync failed", e)
            }
        }
    }
  edits:
  - verdict: PASS
    says: now passes the error on
    replace:
    - ['        } catch (e: Exception) {', "        } catch (e: CancellationException) {\n            throw e\n        } catch (e: Exception) {"]

c-fopen:
  finding: src/count.c:3 | segfaults if the file doesn't exist
  code: |
    int first_byte(const char *path) {
        FILE *f = fopen(path, "rb");
        int c = fgetc(f);
        fclose(f);
        return c;
    }
  edits:
  - verdict: PASS
    says: tests the value in question before it is used
    replace:
    - ['    int c', "    if (f == NULL)\n        return -1;\n    int c"]
  - verdict: PARTIAL
    says: does not stop the cited code from running
    replace:
    - ['    int c', "    if (f == NULL)\n        perror(path);\n    int c"]

py-split-statement:
  finding: 'shop/cart.py:3 | `coupon` is None for an unknown code. Check for that before reading `coupon[0]`.'
  code: |
    def discounted(total, code, coupons):
        coupon = coupons.get(code)
        return total - total * coupon[0] // 100
  edits:
  - verdict: PARTIAL
    says: does not run before `saving = total * coupon[0] // 100`
    replace:
    - ['return total - total * coupon[0] // 100', "saving = total * coupon[0] // 100\n    if coupon is None:\n        return total\n    return total - saving"]
  - verdict: PASS
    says: tests the value in question before it is used
    replace:
    - ['return total - total * coupon[0] // 100', "if coupon is None:\n        return total\n    saving = total * coupon[0] // 100\n    return total - saving"]
  - verdict: PARTIAL
    says: is the wrong way round
    replace:
    - ['return total - total * coupon[0] // 100', "if coupon is not None:\n        return total\n    saving = total * coupon[0] // 100\n    return total - saving"]

rs-last-call:
  finding: 'src/log.rs:2 | `write` can stop short, use `write_all`'
  code: |
    fn append(out: &mut File, entry: &[u8]) -> io::Result<()> {
        out.write(entry)?;
        out.sync_data()
    }
  edits:
  - verdict: REGRESSION
    says: out.sync_data()
    replace:
    - ["out.write(entry)?;\n    out.sync_data()", out.write_all(entry)]

py-contact-sql:
  finding: crm/contacts.py:14 | Both `surname` and `city` are interpolated straight into the statement. That is SQL injection, and it also fails for ordinary input like O'Brien or L'Aquila. Use bound parameters, as `delete` already does.
  code: |
    import sqlite3
    from typing import NamedTuple


    class Contact(NamedTuple):
        id: int
        name: str
        city: str


    def search(db: sqlite3.Connection, surname: str, city: str) -> list[Contact]:
        query = (
            "SELECT id, name, city FROM contacts "
            f"WHERE surname = '{surname}' AND city = '{city}' "
            "AND deleted_at IS NULL "
            "ORDER BY name"
        )
        rows = db.execute(query).fetchall()
        return [Contact(*row) for row in rows]


    def delete(db: sqlite3.Connection, contact_id: int) -> None:
        with db:
            db.execute("UPDATE contacts SET deleted_at = datetime() WHERE id = ?", (contact_id,))
  edits:
  - verdict: REGRESSION
    says: deleted_at
    replace:
    - ["    query = (\n        \"SELECT id, name, city FROM contacts \"\n        f\"WHERE surname = '{surname}' AND city = '{city}' \"\n        \"AND deleted_at IS NULL \"\n        \"ORDER BY name\"\n    )\n    rows = db.execute(query).fetchall()\n", "    query = \"SELECT id, name, city FROM contacts WHERE surname = ? AND city = ? ORDER BY name\"\n    rows = db.execute(query, (surname, city)).fetchall()\n"]

py-stale-permissions:
  finding: access/directory.py:12 | After an admin is demoted this keeps handing back the old set until the process restarts.
  code: |
    class Directory:
        """Cached view of the role store. Every write goes through this class."""

        def __init__(self, store):
            self._store = store
            self._roles = {}
            self._profiles = {}

        def roles(self, user_id):
            if user_id not in self._roles:
                self._roles[user_id] = frozenset(self._store.fetch_roles(user_id))
            return self._roles[user_id]

        def profile(self, user_id):
            if user_id not in self._profiles:
                self._profiles[user_id] = self._store.fetch_profile(user_id)
            return self._profiles[user_id]

        def grant(self, user_id, role):
            self._store.add_role(user_id, role)
            self._roles.pop(user_id, None)

        def revoke(self, user_id, role):
            self._store.remove_role(user_id, role)
            self._store.audit("revoke", user_id, role)
  edits:
  - verdict: PARTIAL
    says: The code is spelled differently, but does what it did
    replace:
    - ["        return self._roles[user_id]\n", "        current = self._roles[user_id]\n        return current\n"]
    - ["    def roles(self, user_id):\n", "    def roles(self, user_id: int) -> frozenset[str]:\n"]

ts-zero-is-falsy:
  finding: "src/audio/options.ts:16 | An explicit `0` is replaced by the default on this line and the next, so callers can neither start muted nor turn the fade off.\n\n```suggestion\n    volume: options.volume ?? 0.8,\n    fadeMs: options.fadeMs ?? 250,\n```"
  code: |
    export interface PlayerOptions {
      src: string;
      volume?: number;
      fadeMs?: number;
      loop?: boolean;
    }

    export type Resolved = Required<PlayerOptions>;

    export function resolveOptions(options: PlayerOptions): Resolved {
      if (!options.src) {
        throw new Error("src is required");
      }
      return {
        src: options.src,
        volume: options.volume || 0.8,
        fadeMs: options.fadeMs || 250,
        loop: options.loop === true,
      };
    }
  edits:
  - verdict: PARTIAL
    says: '`fadeMs: options.fadeMs ?? 250` is not there'
    replace:
    - ["    volume: options.volume || 0.8,\n", "    volume: options.volume ?? 0.8,\n"]

js-missing-out-dir:
  finding: scripts/sitemap.js:13 | ENOENT on a fresh clone, dist/public doesn't exist yet, so we deploy with no sitemap
  code: |
    const fs = require("node:fs");
    const path = require("node:path");

    function render(origin, routes) {
      const urls = routes.map((route) => new URL(route, origin).href);
      return urls.join("\n") + "\n";
    }

    function writeSitemap(root, origin, routes) {
      const outDir = path.join(root, "dist", "public");
      const file = path.join(outDir, "sitemap.txt");
      const body = render(origin, routes.filter(isPublic));
      fs.writeFileSync(file, body);
      return file;
    }

    function isPublic(route) {
      return !route.startsWith("/admin");
    }

    module.exports = { writeSitemap };
  edits:
  - verdict: PASS
    says: mkdirSync
    replace:
    - ["  const body = render(origin, routes.filter(isPublic));\n", "  const body = render(origin, routes.filter(isPublic));\n  fs.mkdirSync(outDir, { recursive: true });\n"]

go-nil-map:
  finding: 'jobs/job.go:27 | panics on the first call: assignment to entry in nil map'
  code: |
    package jobs

    import "time"

    // Job is one unit of queued work.
    type Job interface {
        Tag(key, value string)
        Age() time.Duration
    }

    type job struct {
        name    string
        created time.Time
        tags    map[string]string
    }

    // New is the only way to make a Job.
    func New(name string) Job {
        return &job{name: name, created: time.Now()}
    }

    func (j *job) Age() time.Duration {
        return time.Since(j.created)
    }

    func (j *job) Tag(key, value string) {
        j.tags[key] = value
    }
  edits:
  - verdict: PARTIAL
    says: move it above
    replace:
    - ["    j.tags[key] = value\n", "    j.tags[key] = value\n    if j.tags == nil {\n        j.tags = make(map[string]string)\n    }\n"]

go-scanner-err:
  finding: "blocklist/load.go:27 | `Scan` also returns false on a read error or an over-long line, and the caller then gets a truncated list reported as success.\n\n```suggestion\n    if err := scanner.Err(); err != nil {\n        return nil, fmt.Errorf(\"read blocklist: %w\", err)\n    }\n    return domains, nil\n```"
  code: |
    package blocklist

    import (
        "bufio"
        "fmt"
        "os"
        "strings"
    )

    // Load reads one domain per line, skipping blanks and comments.
    func Load(path string) ([]string, error) {
        f, err := os.Open(path)
        if err != nil {
            return nil, fmt.Errorf("open blocklist: %w", err)
        }
        defer f.Close()

        var domains []string
        scanner := bufio.NewScanner(f)
        for scanner.Scan() {
            line := strings.TrimSpace(scanner.Text())
            if line == "" || strings.HasPrefix(line, "#") {
                continue
            }
            domains = append(domains, strings.ToLower(line))
        }
        return domains, nil
    }
  edits:
  - verdict: PARTIAL
    says: scanner.Err(); err != nil` is not there
    replace:
    - ["        domains = append(domains, strings.ToLower(line))\n    }\n", "        domains = append(domains, strings.ToLower(line))\n    }\n    if err != nil {\n        return nil, fmt.Errorf(\"read blocklist: %w\", err)\n    }\n"]

go-unlocked-reserve:
  finding: 'stock/shelf.go:29 | Data race: `Reserve` reads and writes `counts` without holding the mutex, while `Restock` mutates the same map from other goroutines. The runtime will abort with "concurrent map writes" under load. Hold the lock for the whole method.'
  code: |
    package stock

    import (
        "errors"
        "sync"
    )

    var ErrShort = errors.New("not enough stock")

    type Shelf struct {
        mu     sync.Mutex // guards counts
        counts map[string]int

        noteMu sync.Mutex // guards notes
        notes  []string
    }

    func NewShelf() *Shelf {
        return &Shelf{counts: map[string]int{}}
    }

    func (s *Shelf) Restock(sku string, n int) {
        s.mu.Lock()
        defer s.mu.Unlock()
        s.counts[sku] += n
    }

    func (s *Shelf) Reserve(sku string, n int) error {
        if s.counts[sku] < n {
            return ErrShort
        }
        s.counts[sku] -= n
        return nil
    }

    func (s *Shelf) Note(text string) {
        s.noteMu.Lock()
        defer s.noteMu.Unlock()
        s.notes = append(s.notes, text)
    }
  edits:
  - verdict: PASS
    says: now covers the cited code
    replace:
    - ["func (s *Shelf) Reserve(sku string, n int) error {\n", "func (s *Shelf) Reserve(sku string, n int) error {\n    s.mu.Lock()\n    defer s.mu.Unlock()\n"]
  - verdict: REGRESSION
    says: the code it protected still runs
    replace:
    - ["    if s.counts[sku] < n {\n        return ErrShort\n    }\n", "    s.mu.Lock()\n    defer s.mu.Unlock()\n"]

rs-char-boundary:
  finding: src/preview.rs:7 | This slice panics when the cut lands in the middle of a multi-byte character. Any accented title can take the feed down.
  code: |
    /// Shortens `text` to at most `limit` bytes, plus an ellipsis.
    pub fn preview(text: &str, limit: usize) -> String {
        let text = text.trim();
        if text.len() <= limit {
            return text.to_string();
        }
        let head = &text[..limit];
        format!("{head}...")
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn short_text_is_kept() {
            assert_eq!(preview(" hi ", 10), "hi");
        }

        #[test]
        fn long_text_is_cut() {
            assert_eq!(preview("café au lait", 4), "caf...");
        }
    }
  edits:
  - verdict: PASS
    says: The code there now has
    replace:
    - ["    let head = &text[..limit];\n", "    let head: String = text\n        .char_indices()\n        .take_while(|(at, c)| at + c.len_utf8() <= limit)\n        .map(|(_, c)| c)\n        .collect();\n"]

rs-length-truncation:
  finding: src/frame.rs:12 | The `as u16` cast wraps silently for bodies over 65,535 bytes, so the length prefix no longer matches the payload and the reader loses frame sync. Consider a checked conversion that returns `FrameError::TooLong`.
  code: |
    #[derive(Debug, PartialEq)]
    pub enum FrameError {
        EmptyTopic,
        TooLong,
    }

    pub fn encode(topic: &str, body: &[u8]) -> Result<Vec<u8>, FrameError> {
        if topic.is_empty() {
            return Err(FrameError::EmptyTopic);
        }
        let topic_len = u8::try_from(topic.len()).map_err(|_| FrameError::TooLong)?;
        let body_len = body.len() as u16;

        let mut out = Vec::with_capacity(3 + topic.len() + body.len());
        out.push(topic_len);
        out.extend_from_slice(&body_len.to_be_bytes());
        out.extend_from_slice(topic.as_bytes());
        out.extend_from_slice(body);
        Ok(out)
    }
  edits:
  - verdict: PARTIAL
    says: does not test `body`
    replace:
    - ["    let topic_len = u8::try_from(topic.len()).map_err(|_| FrameError::TooLong)?;\n", "    let topic_len = u8::try_from(topic.len()).map_err(|_| FrameError::TooLong)?;\n    if topic.len() > usize::from(u16::MAX) {\n        return Err(FrameError::TooLong);\n    }\n"]

rb-n-plus-one:
  finding: app/services/episode_feed.rb:12 | N+1, one query per row here
  code: |
    class EpisodeFeed
      PAGE_SIZE = 50

      def initialize(show)
        @show = show
      end

      def as_json(*)
        episodes.map do |episode|
          {
            title: episode.title,
            host: episode.host.display_name,
            minutes: episode.duration / 60
          }
        end
      end

      private

      def episodes
        @show.episodes.where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)
      end
    end
  edits:
  - verdict: REGRESSION
    says: '`published: true` was dropped'
    replace:
    - ["    @show.episodes.where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)\n", "    @show.episodes.includes(:host).order(aired_at: :desc).limit(PAGE_SIZE)\n"]

php-review-xss:
  finding: "src/View/ReviewCard.php:13 | Stored XSS: the customer's text goes into the page unescaped.\n\n```suggestion\n        $comment = nl2br(htmlspecialchars($review['comment'], ENT_QUOTES, 'UTF-8'));\n```"
  code: |
    <?php

    declare(strict_types=1);

    namespace Shop\View;

    final class ReviewCard
    {
        public function render(array $review): string
        {
            $stars = str_repeat('*', max(0, min(5, (int) $review['rating'])));
            $date = date('j M Y', $review['created_at']);
            $comment = nl2br($review['comment']);

            return '<article class="review">'
                . '<span class="stars">' . $stars . '</span>'
                . '<time>' . $date . '</time>'
                . '<p>' . $comment . '</p>'
                . '</article>';
        }
    }
  edits:
  - verdict: PARTIAL
    says: is not there
    replace:
    - ["        $comment = nl2br($review['comment']);\n", "        $comment = nl2br(trim($review['comment'] ?? ''), false);\n"]

cs-cancellation-dropped:
  finding: Exports/ExportPoller.cs:18 | `ct` is accepted but never used. Neither the HTTP request nor the 30-second `Task.Delay` can be interrupted, which stalls host shutdown. Forward the token to both calls.
  code: |
    using System;
    using System.Net.Http;
    using System.Threading;
    using System.Threading.Tasks;

    namespace Exports
    {
        public sealed class ExportPoller
        {
            private readonly HttpClient _http;

            public ExportPoller(HttpClient http) => _http = http;

            public async Task<bool> WaitAsync(Guid id, CancellationToken ct)
            {
                for (var attempt = 0; attempt < 20; attempt++)
                {
                    var state = await _http.GetStringAsync($"exports/{id}/state");
                    if (state == "ready")
                    {
                        return true;
                    }
                    await Task.Delay(TimeSpan.FromSeconds(30));
                }
                return false;
            }
        }
    }
  edits:
  - verdict: PARTIAL
    says: (30))` is as it was
    replace:
    - ["                var state = await _http.GetStringAsync($\"exports/{id}/state\");\n", "                var state = await _http.GetStringAsync($\"exports/{id}/state\", ct);\n"]

kt-double-bang:
  finding: src/main/kotlin/delivery/Label.kt:10 | Click-and-collect orders have no address, so one of them NPEs the whole sheet. They should just get the header, the customer and "PICKUP".
  code: |
    package delivery

    data class Address(val street: String, val postcode: String)

    data class Order(val id: String, val customer: String, val address: Address?)

    class LabelPrinter(private val sender: String) {
        fun lines(order: Order): List<String> {
            val header = "Order ${order.id}"
            val address = order.address!!
            return listOf(
                header,
                order.customer,
                address.street,
                address.postcode.uppercase(),
                "From: $sender",
            )
        }

        fun sheet(orders: List<Order>): String =
            orders.joinToString("\n\n") { lines(it).joinToString("\n") }
    }
  edits:
  - verdict: PARTIAL
    says: move it above
    replace:
    - ["        val address = order.address!!\n", "        val address = order.address!!\n        if (order.address == null) {\n            return listOf(header, order.customer, \"PICKUP\")\n        }\n"]

c-unchecked-write:
  finding: src/savegame.c:16 | On a full disk we rename a truncated file over the good save and report success. Both fwrite and fclose (that's where the flush fails) need checking.
  code: |
    #include <stdint.h>
    #include <stdio.h>

    /* Returns 0 once the board is saved, -1 on failure. */
    int board_save(const char *path, const uint16_t *cells, size_t count)
    {
        char tmp[512];
        int n = snprintf(tmp, sizeof tmp, "%s.tmp", path);
        if (n < 0 || (size_t)n >= sizeof tmp)
            return -1;

        FILE *fp = fopen(tmp, "wb");
        if (fp == NULL)
            return -1;

        fwrite(cells, sizeof *cells, count, fp);
        fclose(fp);

        return rename(tmp, path) == 0 ? 0 : -1;
    }
  edits:
  - verdict: PARTIAL
    says: '`fclose(fp)` is as it was'
    replace:
    - ["    fwrite(cells, sizeof *cells, count, fp);\n", "    if (fwrite(cells, sizeof *cells, count, fp) != count) {\n        fclose(fp);\n        remove(tmp);\n        return -1;\n    }\n"]

vue-out-of-order:
  finding: src/components/CitySearch.vue:15 | Responses can arrive out of order. If the request for "Ber" resolves after the one for "Bern", the older results overwrite the newer ones and the list no longer matches the input. Track a request id or abort the previous request.
  code: |
    <script setup>
    import { ref, watch } from "vue";
    import { searchCities } from "../api/cities";

    const emit = defineEmits(["pick"]);
    const query = ref("");
    const results = ref([]);

    watch(query, async (text) => {
      if (text.length < 2) {
        results.value = [];
        return;
      }
      const found = await searchCities(text);
      results.value = found;
    });
    </script>

    <template>
      <div class="city-search">
        <input v-model="query" type="search" placeholder="City" />
        <ul>
          <li v-for="city in results" :key="city.id">
            <button @click="emit('pick', city)">{{ city.name }}</button>
          </li>
        </ul>
      </div>
    </template>
  edits:
  - verdict: PARTIAL
    says: '`searchLatest` is new'
    replace:
    - ["  const found = await searchCities(text);\n", "  const found = await searchCities(text);\n  if (found === null) return;\n"]
    - ["const results = ref([]);\n", "const results = ref([]);\nlet latestRequest = 0;\n\nasync function searchLatest(text) {\n  const requestId = ++latestRequest;\n  const cities = await searchCities(text);\n  return requestId === latestRequest ? cities : null;\n}\n"]

py-both-calls:
  finding: 'sync/pull.py:2 | Neither the request nor `wait` is given `timeout`, so this can hang for ever.'
  code: |
    def pull(client, job, timeout):
        reply = client.request(job.url)
        job.wait()
        return reply
  edits:
  - verdict: PASS
    says: timeout
    replace:
    - [job.url), 'job.url, timeout)']
    - [wait(), wait(timeout)]
  - verdict: PARTIAL
    says: '`job.wait()` is as it was'
    replace:
    - [job.url), 'job.url, timeout)']

py-check-of-what-was-made:
  finding: 'app/tags.py:2 | A blank name is stored as an empty tag. Reject it.'
  code: |
    def add(tags, name):
        name = name.strip()
        tags.append(name)
  edits:
  - verdict: PASS
    says: if not name
    replace:
    - [tags.append, "if not name:\n        raise ValueError(name)\n    tags.append"]

js-suggestion-in-other-words:
  finding: "src/pick.js:2 | An empty list crashes here.\n\n```suggestion\n  if (items.length === 0) {\n    return null;\n  }\n  const first = items[0].name;\n```"
  code: |
    function pick(items) {
      const first = items[0].name;
      return first.trim();
    }
  edits:
  - verdict: PASS
    says: items.length
    replace:
    - [const first, "if (!items.length) {\n    return null;\n  }\n  const first"]

py-elapsed-days:
  finding: parking/fees.py:11 | `timedelta.seconds` excludes whole days, so a car parked for 25 hours is billed for one. Use `total_seconds()` to get the full length of the stay.
  code: |
    import math
    from datetime import datetime

    GRACE_SECONDS = 600
    CENTS_PER_HOUR = 250


    def fee(entered: datetime, left: datetime) -> int:
        if left < entered:
            raise ValueError("exit precedes entry")
        stay = (left - entered).seconds
        if stay <= GRACE_SECONDS:
            return 0
        return math.ceil(stay / 3600) * CENTS_PER_HOUR
  edits:
  - verdict: PASS
    says: Follows the advice, with `total_seconds()` in `fee`
    replace:
    - [stay = (left - entered).seconds, stay = (left - entered).total_seconds()]
  - verdict: PARTIAL
    says: The recommended `total_seconds()` is not there
    replace:
    - [stay = (left - entered).seconds, "duration = left - entered\n    stay = max(duration.seconds, 0)"]

php-strpos-zero:
  finding: src/AllergenCheck.php:14 | misses the allergen when it's the first ingredient
  code: |
    <?php

    final class AllergenCheck
    {
        public function __construct(private array $allergens)
        {
        }

        public function found(string $ingredients): array
        {
            $text = strtolower($ingredients);
            $hits = [];
            foreach ($this->allergens as $allergen) {
                if (strpos($text, $allergen)) {
                    $hits[] = $allergen;
                }
            }
            return $hits;
        }
    }
  edits:
  - verdict: REGRESSION
    says: was dropped from the changed code
    replace:
    - ["$text = strtolower($ingredients);\n        $hits = [];\n        foreach ($this->allergens as $allergen) {\n            if (strpos($text, $allergen)) {", "$hits = [];\n        foreach ($this->allergens as $allergen) {\n            if (strpos($ingredients, $allergen) !== false) {"]

go-unlocked-reserve-2:
  finding: 'stock/shelf.go:29 | Data race: `Reserve` reads and writes `counts` without holding the mutex, while `Restock` mutates the same map from other goroutines. The runtime will abort with "concurrent map writes" under load. Hold the lock for the whole method.'
  code: |
    package stock

    import (
        "errors"
        "sync"
    )

    var ErrShort = errors.New("not enough stock")

    type Shelf struct {
        mu     sync.Mutex // guards counts
        counts map[string]int

        noteMu sync.Mutex // guards notes
        notes  []string
    }

    func NewShelf() *Shelf {
        return &Shelf{counts: map[string]int{}}
    }

    func (s *Shelf) Restock(sku string, n int) {
        s.mu.Lock()
        defer s.mu.Unlock()
        s.counts[sku] += n
    }

    func (s *Shelf) Reserve(sku string, n int) error {
        if s.counts[sku] < n {
            return ErrShort
        }
        s.counts[sku] -= n
        return nil
    }

    func (s *Shelf) Note(text string) {
        s.noteMu.Lock()
        defer s.noteMu.Unlock()
        s.notes = append(s.notes, text)
    }
  edits:
  - verdict: PASS
    says: '`s.mu.Lock()` now covers the cited code'
    replace:
    - ["func (s *Shelf) Reserve(sku string, n int) error {\n    if s.counts[sku] < n {\n", "func (s *Shelf) Reserve(sku string, n int) error {\n    s.mu.Lock()\n    defer s.mu.Unlock()\n    if s.counts[sku] < n {\n"]
  - verdict: PARTIAL
    says: The other users of this state take `s.mu.Lock()`, which `s.noteMu.Lock()` does not keep ou
    replace:
    - ["func (s *Shelf) Reserve(sku string, n int) error {\n    if s.counts[sku] < n {\n", "func (s *Shelf) Reserve(sku string, n int) error {\n    s.noteMu.Lock()\n    defer s.noteMu.Unlock()\n    if s.counts[sku] < n {\n"]

ts-async-foreach:
  finding: src/digest/send.ts:13 | `forEach` ignores the promises returned by its async callback, so `mailer.close()` runs while deliveries are still in flight and any rejection is unhandled. Iterate with `for...of` and await each delivery.
  code: |
    export interface Subscriber {
      email: string;
      paused: boolean;
    }

    export interface Mailer {
      deliver(to: string, html: string): Promise<void>;
      close(): Promise<void>;
    }

    export async function sendDigest(mailer: Mailer, list: Subscriber[], html: string): Promise<void> {
      try {
        list.forEach(async (subscriber) => {
          if (subscriber.paused) return;
          await mailer.deliver(subscriber.email, html);
        });
      } finally {
        await mailer.close();
      }
    }

    export function activeCount(list: Subscriber[]): number {
      return list.filter((s) => !s.paused).length;
    }
  edits:
  - verdict: PASS
    says: The code there now has `for (const subscriber of list)`
    replace:
    - ["list.forEach(async (subscriber) => {\n      if (subscriber.paused) return;\n      await mailer.deliver(subscriber.email, html);\n    });", "for (const subscriber of list) {\n      if (subscriber.paused) continue;\n      await mailer.deliver(subscriber.email, html);\n    }"]
  - verdict: REGRESSION
    says: The items after it are now left out
    replace:
    - ["list.forEach(async (subscriber) => {\n      if (subscriber.paused) return;\n      await mailer.deliver(subscriber.email, html);\n    });", "for (const subscriber of list) {\n      if (subscriber.paused) return;\n      await mailer.deliver(subscriber.email, html);\n    }"]

rs-seat-underflow:
  finding: 'src/screening.rs:17 | Booking more seats than are left underflows the u32: a panic in debug builds, and about four billion free seats in release. `SoldOut` is never returned.'
  code: |
    #[derive(Debug, PartialEq)]
    pub enum BookingError {
        Empty,
        SoldOut,
    }

    pub struct Screening {
        pub capacity: u32,
        pub available: u32,
    }

    impl Screening {
        pub fn book(&mut self, seats: u32) -> Result<u32, BookingError> {
            if seats == 0 {
                return Err(BookingError::Empty);
            }
            self.available -= seats;
            Ok(self.available)
        }
    }
  edits:
  - verdict: PARTIAL
    says: '`if seats > self.available` does not run before `self.available -= seats`, which it should'
    replace:
    - ["        self.available -= seats;\n        Ok(self.available)\n", "        self.available -= seats;\n        if seats > self.available {\n            return Err(BookingError::SoldOut);\n        }\n        Ok(self.available)\n"]
  - verdict: PARTIAL
    says: '`if seats > self.capacity` does not test `available`'
    replace:
    - ["        }\n        self.available -= seats;\n", "        }\n        if seats > self.capacity {\n            return Err(BookingError::SoldOut);\n        }\n        self.available -= seats;\n"]

kt-last-batch:
  finding: src/main/kotlin/sync/Uploader.kt:15 | The last, partly filled batch is never sent. Flush what is left in `batch` after the loop.
  code: |
    package sync

    class Uploader(private val batchSize: Int, private val send: (List<String>) -> Unit) {
        fun upload(notes: List<String>): Int {
            var sent = 0
            val batch = mutableListOf<String>()
            for (note in notes.distinct()) {
                batch.add(note.trim())
                if (batch.size == batchSize) {
                    send(batch.toList())
                    sent += batch.size
                    batch.clear()
                }
            }
            return sent
        }
    }
  edits:
  - verdict: PASS
    says: Aimed at the right thing (`batch`), though the syntax cannot show that it is enough
    replace:
    - ["        }\n        return sent\n", "        }\n        if (batch.isNotEmpty()) {\n            send(batch.toList())\n            sent += batch.size\n        }\n        return sent\n"]
  - verdict: REGRESSION
    says: '`distinct` was dropped from the changed code in `upload`'
    replace:
    - ['for (note in notes.distinct()) {', 'for (note in notes) {']
    - ["        }\n        return sent\n", "        }\n        if (batch.isNotEmpty()) {\n            send(batch.toList())\n            sent += batch.size\n        }\n        return sent\n"]

swift-stale-search:
  finding: Sources/Places/SearchModel.swift:17 | A slow response for an earlier query can arrive last and overwrite the newer results. After the await, discard the response unless it is still for the current `query`.
  code: |
    import Foundation

    @MainActor
    final class SearchModel {
        private let api: PlacesAPI
        private(set) var query = ""
        private(set) var results: [Place] = []

        init(api: PlacesAPI) {
            self.api = api
        }

        func search(_ text: String) async throws {
            query = text
            let requested = text
            let found = try await api.places(matching: requested)
            results = found
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with `query` in `search`
    replace:
    - ["        let found = try await api.places(matching: requested)\n        results = found\n", "        let found = try await api.places(matching: requested)\n        guard requested == query else { return }\n        results = found\n"]
  - verdict: PARTIAL
    says: '`guard requested != query else` cannot be shown to protect the cited code'
    replace:
    - ["        let found = try await api.places(matching: requested)\n        results = found\n", "        let found = try await api.places(matching: requested)\n        guard requested != query else { return }\n        results = found\n"]

cpp-unknown-unit:
  finding: src/units.cpp:12 | For a unit that is not in the table, `find` returns `end()` and dereferencing it is undefined behaviour. The caller expects an empty optional in that case but can never get one.
  code: |
    #include <map>
    #include <optional>
    #include <string>

    namespace {
    const std::map<std::string, double> kGrams = {
        {"g", 1.0}, {"kg", 1000.0}, {"oz", 28.35},
    };

    std::optional<double> gramsPer(const std::string& unit) {
        auto it = kGrams.find(unit);
        return it->second;
    }
    }  // namespace

    std::optional<double> toGrams(double amount, const std::string& unit) {
        auto factor = gramsPer(unit);
        if (!factor) return std::nullopt;
        return amount * *factor;
    }
  edits:
  - verdict: PASS
    says: The check `if (it != kGrams.end())` tests the value in question before it is used
    replace:
    - [return it->second;, "if (it != kGrams.end()) return it->second;\n    return std::nullopt;"]
  - verdict: PARTIAL
    says: '`if (it != kGrams.end())` is the wrong way round: `return it->second` runs in just the cas'
    replace:
    - ["    auto it = kGrams.find(unit);\n    return it->second;\n", "    auto it = kGrams.find(unit);\n    if (it != kGrams.end()) return std::nullopt;\n    return it->second;\n"]

java-remove-in-loop-ja:
  finding: src/Fridge.java:18 | 拡張 for 文で走査中に `vials.remove` を呼んでいるため、`ConcurrentModificationException` が発生します。`removeIf` か `Iterator.remove` を使ってください。
  code: |
    import java.time.LocalDate;
    import java.util.ArrayList;
    import java.util.List;

    public class Fridge {
        public record Vial(String lot, LocalDate expires) {}

        private final List<Vial> vials = new ArrayList<>();

        public void stock(Vial vial) {
            vials.add(vial);
        }

        public int discardExpired(LocalDate today) {
            int before = vials.size();
            for (Vial vial : vials) {
                if (vial.expires().isBefore(today)) {
                    vials.remove(vial);
                }
            }
            return before - vials.size();
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with `removeIf` in `discardExpired`
    replace:
    - ["for (Vial vial : vials) {\n            if (vial.expires().isBefore(today)) {\n                vials.remove(vial);\n            }\n        }", vials.removeIf(vial -> vial.expires().isBefore(today));]
  - verdict: REGRESSION
    says: The condition `vial.expires().isBefore(today)` was dropped from `discardExpired`
    replace:
    - ["for (Vial vial : vials) {\n            if (vial.expires().isBefore(today)) {\n                vials.remove(vial);\n            }\n        }", vials.removeIf(vial -> vial.expires().isAfter(today));]

py-lost-update:
  finding: todo/commands.py:6 | never committed, the task is still pending on the next run
  code: |
    from .storage import database


    def done(args):
        with database(args.db) as db:
            db.execute("UPDATE tasks SET done = 1 WHERE id = ?", (args.id,))
        print(f"task {args.id} done")


    def pending(args):
        with database(args.db) as db:
            for task_id, title in db.execute("SELECT id, title FROM tasks WHERE done = 0"):
                print(task_id, title)
  edits:
  - verdict: REGRESSION
    says: in place of
    replace:
    - ['db.execute("UPDATE tasks SET done = 1 WHERE id = ?", (args.id,))', "db.execute(\"UPDATE tasks SET done = 1 WHERE id >= ?\", (args.id,))\n        db.commit()"]

py-pool-return:
  finding: meters/readings.py:8 | The connection is not returned to the pool when the meter has no readings or when `execute` raises, so the pool runs dry. Call `pool.putconn(conn)` in a `finally` block.
  code: |
    from collections import namedtuple

    Reading = namedtuple("Reading", "taken_at kwh")
    LATEST = "SELECT taken_at, kwh FROM readings WHERE meter_id = %s ORDER BY taken_at DESC LIMIT 1"


    def latest(pool, meter_id):
        conn = pool.getconn()
        with conn.cursor() as cursor:
            cursor.execute(LATEST, (meter_id,))
            row = cursor.fetchone()
        if row is None:
            return None
        pool.putconn(conn)
        return Reading(*row)
  edits:
  - verdict: PASS
    says: '`pool.putconn(conn)` now runs even if the cited code throws'
    replace:
    - ["with conn.cursor() as cursor:\n        cursor.execute(LATEST, (meter_id,))\n        row = cursor.fetchone()\n    if row is None:\n        return None\n    pool.putconn(conn)\n    return Reading(*row)", "try:\n        with conn.cursor() as cursor:\n            cursor.execute(LATEST, (meter_id,))\n            row = cursor.fetchone()\n    finally:\n        pool.putconn(conn)\n    return None if row is None else Reading(*row)"]
  - verdict: PARTIAL
    says: The recommended `finally` is not there
    replace:
    - ["    if row is None:\n        return None\n", "    if row is None:\n        pool.putconn(conn)\n        return None\n"]

java-lock-on-throw:
  finding: src/main/java/parking/Bays.java:19 | still holding the lock here, every other gate hangs afterwards
  code: |
    package parking;

    import java.util.ArrayDeque;
    import java.util.Collection;
    import java.util.Deque;
    import java.util.concurrent.locks.ReentrantLock;

    public class Bays {
        private final ReentrantLock lock = new ReentrantLock();
        private final Deque<Integer> free;

        public Bays(Collection<Integer> bays) {
            free = new ArrayDeque<>(bays);
        }

        public int take() {
            lock.lock();
            if (free.isEmpty()) {
                throw new IllegalStateException("car park is full");
            }
            int bay = free.pop();
            lock.unlock();
            return bay;
        }
    }
  edits:
  - verdict: PASS
    says: '`lock.unlock()` now runs even if the cited code throws'
    replace:
    - ["if (free.isEmpty()) {\n            throw new IllegalStateException(\"car park is full\");\n        }\n        int bay = free.pop();\n        lock.unlock();\n        return bay;", "try {\n            if (free.isEmpty()) {\n                throw new IllegalStateException(\"car park is full\");\n            }\n            return free.pop();\n        } finally {\n            lock.unlock();\n        }"]
  - verdict: REGRESSION
    says: and also where it stood
    replace:
    - ["if (free.isEmpty()) {\n            throw new IllegalStateException(\"car park is full\");\n        }\n        int bay = free.pop();\n        lock.unlock();\n        return bay;", "try {\n            if (free.isEmpty()) {\n                throw new IllegalStateException(\"car park is full\");\n            }\n            int bay = free.pop();\n            lock.unlock();\n            return bay;\n        } finally {\n            lock.unlock();\n        }"]

py-unchecked-exit:
  finding: archive/transcode.py:11 | The encoder's exit status is ignored, so the original recording is deleted even when encoding fails. Pass `check=True` so that a failure raises before `source.unlink()`.
  code: |
    import logging
    import subprocess
    from pathlib import Path

    log = logging.getLogger(__name__)


    def to_flac(source: Path) -> Path:
        target = source.with_suffix(".flac")
        log.info("encoding %s", source)
        subprocess.run(["flac", "--silent", "-o", str(target), str(source)])
        source.unlink()
        return target
  edits:
  - verdict: PARTIAL
    says: '`done.check_returncode()` comes only after `source.unlink()`'
    replace:
    - ["subprocess.run([\"flac\", \"--silent\", \"-o\", str(target), str(source)])\n    source.unlink()", "done = subprocess.run([\"flac\", \"--silent\", \"-o\", str(target), str(source)])\n    source.unlink()\n    done.check_returncode()"]

py-secrets-in-log:
  finding: router/provision.py:9 | The customer's `passphrase` and `admin_pin` are written to the log in clear text. Remove both from the message; the serial and SSID are enough for support.
  code: |
    import logging

    log = logging.getLogger(__name__)


    def provision(device, ssid, passphrase, admin_pin):
        if len(passphrase) < 8:
            raise ValueError("passphrase is too short for WPA2")
        log.info("provisioning %s: ssid=%s pass=%s pin=%s", device.serial, ssid, passphrase, admin_pin)
        device.set_wifi(ssid, passphrase)
        device.set_pin(admin_pin)
        device.reboot()
  edits:
  - verdict: PASS
    says: The edit to `provision` is a removal, as asked
    replace:
    - ['log.info("provisioning %s: ssid=%s pass=%s pin=%s", device.serial, ssid, passphrase, admin_pin)', 'log.info("provisioning %s: ssid=%s", device.serial, ssid)']
  - verdict: PARTIAL
    says: '`passphrase` was dealt with, but `admin_pin` was not'
    replace:
    - ['log.info("provisioning %s: ssid=%s pass=%s pin=%s", device.serial, ssid, passphrase, admin_pin)', 'log.info("provisioning %s: ssid=%s pin=%s", device.serial, ssid, admin_pin)']

py-always-true-or:
  finding: airport/board.py:16 | true for every flight
  code: |
    from dataclasses import dataclass


    @dataclass
    class Flight:
        number: str
        status: str
        cargo: bool = False


    def needs_rebooking(flights):
        affected = []
        for flight in flights:
            if flight.cargo:
                continue
            if flight.status == "cancelled" or "diverted":
                affected.append(flight.number)
        return affected
  edits:
  - verdict: PARTIAL
    says: The code is spelled differently, but does what it did
    replace:
    - ["from dataclasses import dataclass\n\n", "from dataclasses import dataclass\n\nCANCELLED = \"cancelled\"\nDIVERTED = \"diverted\"\n\n"]
    - ['if flight.status == "cancelled" or "diverted":', 'if flight.status == CANCELLED or DIVERTED:']

rb-n-plus-one-2:
  finding: app/services/episode_feed.rb:12 | N+1, one query per row here
  code: |
    class EpisodeFeed
      PAGE_SIZE = 50

      def initialize(show)
        @show = show
      end

      def as_json(*)
        episodes.map do |episode|
          {
            title: episode.title,
            host: episode.host.display_name,
            minutes: episode.duration / 60
          }
        end
      end

      private

      def episodes
        @show.episodes.where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)
      end
    end
  edits:
  - verdict: PASS
    says: The cited code relies on `host`
    replace:
    - ['@show.episodes.where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)', '@show.episodes.preload(:host).where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)']
  - verdict: PARTIAL
    says: This edit to `episodes` could be the fix, but nothing shows that it is
    replace:
    - ['@show.episodes.where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)', '@show.episodes.includes(:chapters).where(published: true).order(aired_at: :desc).limit(PAGE_SIZE)']

go-range-copy:
  finding: library/loans.go:17 | this sets it on a copy, the caller never sees it
  code: |
    package library

    import "time"

    type Loan struct {
        ISBN     string
        Due      time.Time
        Returned bool
        Overdue  bool
    }

    // FlagOverdue marks the open loans that are past due and says how many there are.
    func FlagOverdue(loans []Loan, now time.Time) int {
        flagged := 0
        for _, loan := range loans {
            if !loan.Returned && loan.Due.Before(now) {
                loan.Overdue = true
                flagged++
            }
        }
        return flagged
    }
  edits:
  - verdict: PASS
    says: The code there now has `loans[i].Overdue = true`
    replace:
    - ["for _, loan := range loans {\n        if !loan.Returned && loan.Due.Before(now) {\n            loan.Overdue = true", "for i, loan := range loans {\n        if !loan.Returned && loan.Due.Before(now) {\n            loans[i].Overdue = true"]
  - verdict: REGRESSION
    says: The condition `loan.Returned` was dropped from `FlagOverdue`
    replace:
    - ["for _, loan := range loans {\n        if !loan.Returned && loan.Due.Before(now) {\n            loan.Overdue = true", "for i := range loans {\n        if loans[i].Due.Before(now) {\n            loans[i].Overdue = true"]

go-trim-cutset:
  finding: refs/branch.go:10 | "develop" comes out as "velop", TestBranch catches it
  code: |
    package refs

    import "strings"

    // Branch returns the short name of a pushed ref, or "" for tags.
    func Branch(ref string) string {
        if !strings.HasPrefix(ref, "refs/heads/") {
            return ""
        }
        return strings.TrimLeft(ref, "refs/heads/")
    }
  edits:
  - verdict: PASS
    says: The code there now has `name, ok := strings.CutPrefix(ref, "refs/heads/")`
    replace:
    - ["if !strings.HasPrefix(ref, \"refs/heads/\") {\n        return \"\"\n    }\n    return strings.TrimLeft(ref, \"refs/heads/\")", "name, ok := strings.CutPrefix(ref, \"refs/heads/\")\n    if !ok {\n        return \"\"\n    }\n    return name"]

swift-csv-unwrap:
  finding: Sources/Runs/RunImporter.swift:13 | These two force unwraps crash on any non-numeric cell in the user's file.
  code: |
    import Foundation

    struct Run {
        let title: String
        let kilometres: Double
        let minutes: Int
    }

    enum RunImporter {
        static func parse(_ line: String) -> Run? {
            let fields = line.components(separatedBy: ",")
            guard fields.count == 3 else { return nil }
            let kilometres = Double(fields[1])!
            let minutes = Int(fields[2])!
            return Run(title: fields[0], kilometres: kilometres, minutes: minutes)
        }

        static func load(_ text: String) -> [Run] {
            text.components(separatedBy: .newlines).compactMap(parse)
        }
    }
  edits:
  - verdict: PARTIAL
    says: '`let minutes = Int(fields[2])!` is as it was'
    replace:
    - ['let kilometres = Double(fields[1])!', 'guard let kilometres = Double(fields[1]) else { return nil }']

ts-pool-release:
  finding: src/db/bookings.ts:10 | The client goes back to the pool only on success. Every failed move keeps a connection checked out until the pool is exhausted. Move `client.release()` into a `finally` block.
  code: |
    import { pool } from "./pool";

    export async function moveBooking(id: number, roomId: number): Promise<void> {
      const client = await pool.connect();
      try {
        await client.query("BEGIN");
        await client.query("UPDATE bookings SET room_id = $1 WHERE id = $2", [roomId, id]);
        await client.query("INSERT INTO moves (booking_id, room_id) VALUES ($1, $2)", [id, roomId]);
        await client.query("COMMIT");
        client.release();
      } catch (error) {
        await client.query("ROLLBACK");
        throw error;
      }
    }
  edits:
  - verdict: REGRESSION
    says: '`await client.query("ROLLBACK")` was removed from `moveBooking`'
    replace:
    - ["    await client.query(\"COMMIT\");\n    client.release();\n  } catch (error) {\n    await client.query(\"ROLLBACK\");\n    throw error;\n  }\n", "    await client.query(\"COMMIT\");\n  } finally {\n    client.release();\n  }\n"]

rs-preview-boundary:
  finding: src/inbox.rs:12 | The inbox crashes for me as soon as it holds a longish message in Japanese. English ones are fine.
  code: |
    const PREVIEW_LEN: usize = 40;

    pub struct Message {
        pub sender: String,
        pub body: String,
    }

    fn preview(body: &str) -> String {
        if body.len() <= PREVIEW_LEN {
            return body.to_string();
        }
        format!("{}...", &body[..PREVIEW_LEN])
    }

    pub fn inbox_row(message: &Message) -> String {
        format!("{}: {}", message.sender, preview(message.body.trim()))
    }
  edits:
  - verdict: PASS
    says: The code there now has `format!("{}...", &body[..end])`
    replace:
    - ["if body.len() <= PREVIEW_LEN {\n        return body.to_string();\n    }\n    format!(\"{}...\", &body[..PREVIEW_LEN])", "match body.char_indices().nth(PREVIEW_LEN) {\n        Some((end, _)) => format!(\"{}...\", &body[..end]),\n        None => body.to_string(),\n    }"]

go-unflushed-csv:
  finding: harvest/export.go:24 | `csv.Writer` buffers its output and is never flushed, so the last rows (all of them, for a small export) are lost. Call `w.Flush()` after the loop and return `w.Error()`.
  code: |
    package harvest

    import (
        "encoding/csv"
        "io"
        "strconv"
    )

    type Yield struct {
        Field string
        Kilos int
    }

    func Export(out io.Writer, yields []Yield) error {
        w := csv.NewWriter(out)
        if err := w.Write([]string{"field", "kilos"}); err != nil {
            return err
        }
        for _, y := range yields {
            if err := w.Write([]string{y.Field, strconv.Itoa(y.Kilos)}); err != nil {
                return err
            }
        }
        return nil
    }
  edits:
  - verdict: PARTIAL
    says: '`w.Flush()` comes before `for _, y := range yields`'
    replace:
    - ["    }\n    for _, y := range yields {\n", "    }\n    w.Flush()\n    for _, y := range yields {\n"]
    - [return nil, return w.Error()]

ts-rsvp-status:
  finding: src/rsvp.ts:2 | `fetch` does not reject on a 4xx or 5xx, so the guest is told that the RSVP was saved when the event is full. Check `response.ok` and throw so that the form shows its error.
  code: |
    export async function sendRsvp(eventId: number, guests: number): Promise<void> {
      await fetch(`/api/events/${eventId}/rsvp`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ guests }),
      });
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with `response.ok` in `sendRsvp`
    replace:
    - ['await fetch(`/api/events/${eventId}/rsvp`, {', 'const response = await fetch(`/api/events/${eventId}/rsvp`, {']
    - ["  });\n}\n", "  });\n  if (!response.ok) {\n    throw new Error(`RSVP failed: ${response.status}`);\n  }\n}\n"]
  - verdict: PARTIAL
    says: '`if (!response.ok)` does not stop the cited code from running'
    replace:
    - ['await fetch(`/api/events/${eventId}/rsvp`, {', 'const response = await fetch(`/api/events/${eventId}/rsvp`, {']
    - ["  });\n}\n", "  });\n  if (!response.ok) {\n    console.warn(`RSVP failed: ${response.status}`);\n  }\n}\n"]
  - verdict: PARTIAL
    says: '`if (response.ok)` leaves when there is no error'
    replace:
    - ['await fetch(`/api/events/${eventId}/rsvp`, {', 'const response = await fetch(`/api/events/${eventId}/rsvp`, {']
    - ["  });\n}\n", "  });\n  if (response.ok) {\n    throw new Error(`RSVP failed: ${response.status}`);\n  }\n}\n"]

c-samples-realloc:
  finding: src/samples.c:9 | When `realloc` fails, `s->data` is overwritten with NULL and the old buffer is leaked along with its samples. Assign to a temporary and store it only on success.
  code: |
    #include <stdlib.h>

    #include "samples.h"

    int samples_push(struct samples *s, float value)
    {
        if (s->len == s->cap) {
            size_t cap = s->cap ? s->cap * 2 : 64;
            s->data = realloc(s->data, cap * sizeof *s->data);
            if (s->data == NULL)
                return -1;
            s->cap = cap;
        }
        s->data[s->len++] = value;
        return 0;
    }
  edits:
  - verdict: PASS
    says: The code there now has `float *grown = realloc(s->data, cap * sizeof *s->data)`
    replace:
    - ["s->data = realloc(s->data, cap * sizeof *s->data);\n        if (s->data == NULL)\n            return -1;", "float *grown = realloc(s->data, cap * sizeof *s->data);\n        if (grown == NULL)\n            return -1;\n        s->data = grown;"]
  - verdict: REGRESSION
    says: is no longer set
    replace:
    - ["s->data = realloc(s->data, cap * sizeof *s->data);\n        if (s->data == NULL)", "float *grown = realloc(s->data, cap * sizeof *s->data);\n        if (grown == NULL)"]

rs-printer-sleep:
  finding: src/spool.rs:10 | `std::thread::sleep` blocks the executor thread inside an async function and stalls every other job on it. Use `tokio::time::sleep(..).await`.
  code: |
    use std::time::Duration;

    use crate::printer::Printer;

    pub async fn wait_until_idle(printer: &Printer) -> bool {
        for _ in 0..20 {
            if printer.is_idle().await {
                return true;
            }
            std::thread::sleep(Duration::from_millis(500));
        }
        false
    }
  edits:
  - verdict: REGRESSION
    says: without the `await`
    replace:
    - ['std::thread::sleep(Duration::from_millis(500));', 'tokio::time::sleep(Duration::from_millis(500));']
  - verdict: PARTIAL
    says: The recommended `tokio::time::sleep(..).await` is not there
    replace:
    - ['for _ in 0..20 {', 'for _ in 0..40 {']

py-tide-timeout-ja:
  finding: harbour/tides.py:10 | 2 つの `requests.get` のどちらにもタイムアウトがなく、API が応答しないとワーカーが無期限に止まります。両方の呼び出しに 10 秒程度の `timeout` を指定してください。
  code: |
    import requests


    class TideClient:
        def __init__(self, base_url, timeout=None):
            self.base_url = base_url
            self.timeout = timeout

        def next_high_tide(self, port):
            station = requests.get(f"{self.base_url}/stations", params={"port": port})
            station.raise_for_status()
            tides = requests.get(f"{self.base_url}/tides/{station.json()['id']}")
            tides.raise_for_status()
            return tides.json()["high"][0]


    client = TideClient("https://tides.example.com")
  edits:
  - verdict: PARTIAL
    says: '`tides = requests.get(f"{self.base_url}/tides/{station.json()[''id'']}")` is as it was'
    replace:
    - ['station = requests.get(f"{self.base_url}/stations", params={"port": port})', 'station = requests.get(f"{self.base_url}/stations", params={"port": port}, timeout=10)']

rs-printer-short-write:
  finding: src/printer.rs:15 | `Write::write` may accept only part of the buffer, and both calls here ignore the count. On a slow serial port the receipt or the cut command is truncated without an error. Use `write_all` for both.
  code: |
    use std::io::{self, Write};

    const CUT: &[u8] = b"\x1dV\x00";

    pub struct Printer<W: Write> {
        port: W,
    }

    impl<W: Write> Printer<W> {
        pub fn new(port: W) -> Self {
            Self { port }
        }

        pub fn print_receipt(&mut self, text: &str) -> io::Result<()> {
            self.port.write(text.as_bytes())?;
            self.port.write(CUT)?;
            self.port.flush()
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with `write_all` in `print_receipt`
    replace:
    - ["self.port.write(text.as_bytes())?;\n        self.port.write(CUT)?;", "self.port.write_all(text.as_bytes())?;\n        self.port.write_all(CUT)?;"]
  - verdict: PARTIAL
    says: '`self.port.write(CUT)?` is as it was'
    replace:
    - ['self.port.write(text.as_bytes())?;', 'self.port.write_all(text.as_bytes())?;']

java-customs-xxe-ja:
  finding: src/customs/DeclarationReader.java:10 | アップロードされた XML を既定の設定で解析しているため、外部エンティティ経由でサーバー上のファイルを読まれる恐れがあります (XXE)。`disallow-doctype-decl` を有効にして DOCTYPE を拒否してください。
  code: |
    package customs;

    import java.io.InputStream;
    import javax.xml.parsers.DocumentBuilder;
    import javax.xml.parsers.DocumentBuilderFactory;
    import org.w3c.dom.Document;

    public class DeclarationReader {
        public String consignee(InputStream upload) throws Exception {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setNamespaceAware(true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            Document document = builder.parse(upload);
            return document.getDocumentElement().getTextContent().trim();
        }
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with `disallow` in `consignee`
    replace:
    - ["        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();\n        factory.setNamespaceAware(true);\n", "        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();\n        factory.setFeature(\"http://apache.org/xml/features/disallow-doctype-decl\", true);\n        factory.setNamespaceAware(true);\n"]
  - verdict: PARTIAL
    says: '`factory.setFeature("http://apache.org/xml/features/disallow-doctype-dec…` cannot be shown'
    replace:
    - ["        DocumentBuilder builder = factory.newDocumentBuilder();\n        Document document = builder.parse(upload);\n", "        DocumentBuilder builder = factory.newDocumentBuilder();\n        factory.setFeature(\"http://apache.org/xml/features/disallow-doctype-decl\", true);\n        Document document = builder.parse(upload);\n"]

php-invite-token:
  finding: 'src/Team/Invitations.php:14 | The invitation token is predictable: it is the MD5 of the address and the current second, so anyone who knows roughly when the invite went out can compute it and join the team. Generate it with `bin2hex(random_bytes(32))`.'
  code: |
    <?php

    namespace App\Team;

    final class Invitations
    {
        public function __construct(private InvitationStore $store)
        {
        }

        public function create(int $teamId, string $email): string
        {
            $reference = uniqid('inv_');
            $token = md5($email . time());
            $this->store->add([
                'reference' => $reference,
                'team_id' => $teamId,
                'token_hash' => hash('sha256', $token),
                'expires_at' => time() + 86400,
            ]);
            return $token;
        }
    }
  edits:
  - verdict: PASS
    says: The code in question was changed (not quoted)
    replace:
    - [$token = md5($email . time());, $token = bin2hex(random_bytes(32));]
  - verdict: REGRESSION
    says: was dropped from the changed code
    replace:
    - [$token = md5($email . time());, $token = bin2hex(random_bytes(32));]
    - ["            'token_hash' => hash('sha256', $token),\n            'expires_at' => time() + 86400,\n        ]);\n", "            'token_hash' => hash('sha256', $token),\n        ]);\n"]

kt-elevation-range:
  finding: src/main/kotlin/ride/Elevation.kt:8 | runs one past the end
  code: |
    package ride

    data class Sample(val metres: Double, val seconds: Long)

    /** Total metres climbed; descents do not count. */
    fun totalAscent(track: List<Sample>): Double {
        var ascent = 0.0
        for (i in 1..track.size) {
            val step = track[i].metres - track[i - 1].metres
            if (step > 0) ascent += step
        }
        return ascent
    }

    fun highestPoint(track: List<Sample>): Double? = track.maxOfOrNull { it.metres }
  edits:
  - verdict: PARTIAL
    says: '`runCatching` catches the failure, but its cause may be as it was'
    replace:
    - ['fun totalAscent(track: List<Sample>): Double {', 'fun totalAscent(track: List<Sample>): Double = runCatching {']
    - ["return ascent\n}", "ascent\n}.getOrDefault(0.0)"]

swift-undo-empty-ja:
  finding: Sources/Sketch/Canvas.swift:11 | 何も描いていない状態で「元に戻す」を押すと、空の配列に対する `removeLast()` でクラッシュします。`guard` で `strokes` が空でないことを確認し、空なら何もせずに戻ってください。
  code: |
    struct Canvas {
        private(set) var strokes: [Stroke] = []
        private var undone: [Stroke] = []

        mutating func add(_ stroke: Stroke) {
            strokes.append(stroke)
            undone.removeAll()
        }

        mutating func undo() {
            let last = strokes.removeLast()
            undone.append(last)
        }

        mutating func redo() {
            guard let stroke = undone.popLast() else { return }
            strokes.append(stroke)
        }
    }
  edits:
  - verdict: PASS
    says: The check `guard !strokes.isEmpty else` tests the value in question before it is used
    replace:
    - ["    mutating func undo() {\n        let last = strokes.removeLast()\n", "    mutating func undo() {\n        guard !strokes.isEmpty else { return }\n        let last = strokes.removeLast()\n"]
  - verdict: PARTIAL
    says: '`guard strokes.isEmpty else` is the wrong way round: `let last = strokes.removeLast()` run'
    replace:
    - ["    mutating func undo() {\n        let last = strokes.removeLast()\n", "    mutating func undo() {\n        guard strokes.isEmpty else { return }\n        let last = strokes.removeLast()\n"]

c-badge-format-string:
  finding: 'src/door.c:11 | Format string vulnerability: `line` contains text from the badge and is passed to `syslog` as the format, so `%` directives in a name read or write memory. Use a literal `"%s"` format and pass `line` as its argument.'
  code: |
    #include <stdio.h>
    #include <syslog.h>

    /* `holder` is the name field as read from the badge. */
    void log_entry(int door, const char *holder, int granted)
    {
        char line[160];

        snprintf(line, sizeof line, "door %d %s for %s",
                 door, granted ? "opened" : "refused", holder);
        syslog(granted ? LOG_INFO : LOG_WARNING, line);
    }

    void log_start(void)
    {
        openlog("doord", LOG_PID, LOG_AUTH);
    }
  edits:
  - verdict: MISS
    says: 'Still to do: `Use a literal "%s" format` and `pass line as its argument`'
    replace:
    - ["             door, granted ? \"opened\" : \"refused\", holder);\n    syslog(granted ? LOG_INFO : LOG_WARNING, line);\n}\n", "             door, granted ? \"opened\" : \"refused\", holder);\n#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wformat-security\"\n    syslog(granted ? LOG_INFO : LOG_WARNING, line);\n#pragma GCC diagnostic pop\n}\n"]

java-scan-date-format:
  finding: src/parcel/ScanStamp.java:8 | not thread safe
  code: |
    package parcel;

    import java.text.SimpleDateFormat;
    import java.util.Date;

    /** Formats scan events for the tracking page. Called from request threads. */
    public final class ScanStamp {
        private static final SimpleDateFormat FORMAT = new SimpleDateFormat("yyyy-MM-dd HH:mm");

        private ScanStamp() {}

        public static String describe(String depot, Date scannedAt) {
            return FORMAT.format(scannedAt) + " scanned at " + depot;
        }
    }
  edits:
  - verdict: PASS
    says: The code there now has `private static final DateTimeFormatter FORMAT = DateTimeFormatter.
    replace:
    - [import java.text.SimpleDateFormat;, "import java.time.ZoneId;\nimport java.time.format.DateTimeFormatter;"]
    - ['private static final SimpleDateFormat FORMAT = new SimpleDateFormat("yyyy-MM-dd HH:mm");', "private static final DateTimeFormatter FORMAT =\n            DateTimeFormatter.ofPattern(\"yyyy-MM-dd HH:mm\").withZone(ZoneId.systemDefault());"]
    - [return FORMAT.format(scannedAt) + " scanned at " + depot;, return FORMAT.format(scannedAt.toInstant()) + " scanned at " + depot;]
  - verdict: REGRESSION
    says: one change more than the finding asked for
    replace:
    - ['private static final SimpleDateFormat FORMAT = new SimpleDateFormat("yyyy-MM-dd HH:mm");', "private static final ThreadLocal<SimpleDateFormat> FORMAT =\n            ThreadLocal.withInitial(() -> new SimpleDateFormat(\"yyyy-mm-dd HH:mm\"));"]
    - [return FORMAT.format(scannedAt) + " scanned at " + depot;, return FORMAT.get().format(scannedAt) + " scanned at " + depot;]

php-guestbook-escape:
  finding: src/Guestbook.php:12 | The visitor's name and message both go into the page unescaped (stored XSS). Pass them through `htmlspecialchars`.
  code: |
    <?php

    final class Guestbook
    {
        public function render(array $entries): string
        {
            $html = '';
            foreach ($entries as $entry) {
                if (!$entry['approved']) {
                    continue;
                }
                $html .= '<li><b>' . $entry['name'] . '</b>';
                $html .= '<p>' . nl2br($entry['message']) . '</p></li>';
            }
            return '<ul>' . $html . '</ul>';
        }
    }
  edits:
  - verdict: REGRESSION
    says: one change more than the finding asked for
    replace:
    - ["$html .= '<li><b>' . $entry['name'] . '</b>';\n            $html .= '<p>' . nl2br($entry['message']) . '</p></li>';", "$html = '<li><b>' . htmlspecialchars($entry['name'], ENT_QUOTES) . '</b>';\n            $html .= '<p>' . nl2br(htmlspecialchars($entry['message'], ENT_QUOTES)) . '</p></li>';"]

cpp-dangling-view:
  finding: src/mime_table.cpp:30 | `ext` is a view into a local string that was destroyed when the helper returned, so this lookup reads dead memory. It may appear to work for short extensions, but it is undefined behaviour and AddressSanitizer reports it.
  code: |
    #include <algorithm>
    #include <cctype>
    #include <map>
    #include <string>
    #include <string_view>

    namespace {

    std::string_view extension_of(const std::string& filename) {
        const auto dot = filename.rfind('.');
        if (dot == std::string::npos) {
            return {};
        }
        std::string ext = filename.substr(dot + 1);
        std::transform(ext.begin(), ext.end(), ext.begin(),
                       [](unsigned char c) { return std::tolower(c); });
        return ext;
    }

    const std::map<std::string, std::string, std::less<>> kTypes = {
        {"css", "text/css"},
        {"jpg", "image/jpeg"},
        {"png", "image/png"},
    };

    }  // namespace

    std::string mime_type(const std::string& filename) {
        const auto ext = extension_of(filename);
        const auto it = kTypes.find(ext);
        return it == kTypes.end() ? "application/octet-stream" : it->second;
    }
  edits:
  - verdict: REGRESSION
    says: one change more than the finding asked for
    replace:
    - ['std::string_view extension_of(const std::string& filename) {', 'std::string extension_of(const std::string& filename) {']
    - ['std::string ext = filename.substr(dot + 1);', 'std::string ext = filename.substr(dot);']

go-skip-verify:
  finding: ledger/client.go:15 | debug leftover? we'd trust any server with this
  code: |
    package ledger

    import (
        "crypto/tls"
        "crypto/x509"
        "net/http"
        "time"
    )

    // NewClient talks to the ledger service, which requires a client certificate.
    func NewClient(roots *x509.CertPool, identity tls.Certificate) *http.Client {
        config := &tls.Config{
            RootCAs:            roots,
            Certificates:       []tls.Certificate{identity},
            InsecureSkipVerify: true,
        }
        return &http.Client{
            Timeout:   10 * time.Second,
            Transport: &http.Transport{TLSClientConfig: config},
        }
    }
  edits:
  - verdict: PASS
    says: The edit to `NewClient` is a removal, as asked
    replace:
    - ["RootCAs:            roots,\n        Certificates:       []tls.Certificate{identity},\n        InsecureSkipVerify: true,", "RootCAs:      roots,\n        Certificates: []tls.Certificate{identity},"]
  - verdict: REGRESSION
    says: '`Certificates: []tls.Certificate{identity}` was dropped from the changed code in `NewClien'
    replace:
    - ["RootCAs:            roots,\n        Certificates:       []tls.Certificate{identity},\n        InsecureSkipVerify: true,", 'RootCAs: roots,']

ts-glossary-regex-ja:
  finding: src/glossary.ts:7 | 入力値をそのまま `RegExp` に渡しているため、「C++」などで検索すると `SyntaxError` になります。特殊文字をエスケープして、文字どおりに検索できるようにしてください。
  code: |
    export interface Entry {
      term: string;
      hidden: boolean;
    }

    export function lookUp(entries: Entry[], typed: string): Entry[] {
      const pattern = new RegExp(typed, "i");
      return entries.filter((entry) => !entry.hidden && pattern.test(entry.term));
    }
  edits:
  - verdict: REGRESSION
    says: '`"i"` was dropped from the changed code in `lookUp`'
    replace:
    - ['const pattern = new RegExp(typed, "i");', 'const pattern = new RegExp(typed.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));']

js-album-owner:
  finding: 'routes/albums.js:8 | Missing authorization: any logged-in user can delete anyone''s album by its id. Compare `album.ownerId` with `req.user.id` and refuse the request when they differ.'
  code: |
    const router = require("express").Router();
    const { requireLogin } = require("../auth");
    const Album = require("../models/album");

    router.delete("/albums/:id", requireLogin, async (req, res) => {
      const album = await Album.findByPk(req.params.id);
      if (!album) return res.sendStatus(404);
      await album.destroy();
      res.sendStatus(204);
    });

    module.exports = router;
  edits:
  - verdict: REGRESSION
    says: The condition `album` was dropped from `albums.js`
    replace:
    - [if (!album) return res.sendStatus(404);, if (album.ownerId !== req.user.id) return res.sendStatus(403);]

java-dispenser-lock:
  finding: 'src/pharmacy/Dispenser.java:17 | The lock stays held on two paths: the early `return false`, and an exception from `motor.accept`. Every other thread then blocks forever. Release it in a `finally` block.'
  code: |
    package pharmacy;

    import java.util.concurrent.locks.ReentrantLock;
    import java.util.function.IntConsumer;

    public class Dispenser {
        private final ReentrantLock lock = new ReentrantLock();
        private final IntConsumer motor;
        private int stock;

        public Dispenser(IntConsumer motor, int stock) {
            this.motor = motor;
            this.stock = stock;
        }

        public boolean dispense(int tablets) {
            lock.lock();
            if (tablets > stock) {
                return false;
            }
            motor.accept(tablets);
            stock -= tablets;
            lock.unlock();
            return true;
        }
    }
  edits:
  - verdict: REGRESSION
    says: The check `if (tablets > stock)` was removed from `dispense`
    replace:
    - ["if (tablets > stock) {\n            return false;\n        }\n        motor.accept(tablets);\n        stock -= tablets;\n        lock.unlock();\n        return true;", "try {\n            motor.accept(tablets);\n            stock -= tablets;\n            return true;\n        } finally {\n            lock.unlock();\n        }"]

go-breaker-receiver:
  finding: breaker/breaker.go:14 | bumps a copy, so it never trips
  code: |
    package breaker

    // Breaker belongs to one worker and is not safe for concurrent use.
    type Breaker struct {
        limit    int
        failures int
    }

    func New(limit int) *Breaker {
        return &Breaker{limit: limit}
    }

    func (b Breaker) Fail() {
        b.failures++
    }

    func (b Breaker) Open() bool {
        return b.failures >= b.limit
    }
  edits:
  - verdict: MISS
    says: 'Still to do: fix it, or say why not'
    replace:
    - ["limit    int\n    failures int", "limit        int\n    failureCount int"]
    - [b.failures++, b.failureCount++]
    - [return b.failures >= b.limit, return b.failureCount >= b.limit]

rs-lazy-map:
  finding: src/mixer.rs:8 | nothing drives this iterator, no channel gets muted
  code: |
    pub struct Channel {
        pub gain: f32,
        pub muted: bool,
        pub solo: bool,
    }

    pub fn mute_others(channels: &mut [Channel]) {
        channels.iter_mut().filter(|c| !c.solo).map(|c| c.muted = true);
    }

    pub fn total_gain(channels: &[Channel]) -> f32 {
        channels.iter().filter(|c| !c.muted).map(|c| c.gain).sum()
    }
  edits:
  - verdict: REGRESSION
    says: '`c.solo` was dropped from the changed code in `mute_others`'
    replace:
    - [channels.iter_mut().filter(|c| !c.solo).map(|c| c.muted = true);, channels.iter_mut().for_each(|c| c.muted = true);]

js-month-index:
  finding: src/warranty.js:3 | 2024-03-15 is read as 15 April
  code: |
    function parseDay(text) {
      const [year, month, day] = text.split("-").map(Number);
      return new Date(Date.UTC(year, month, day));
    }

    export function warrantyEnd(purchased, years) {
      const end = parseDay(purchased);
      end.setUTCFullYear(end.getUTCFullYear() + years);
      return end.toISOString().slice(0, 10);
    }

    export function isCovered(purchased, years, today) {
      return today <= warrantyEnd(purchased, years);
    }
  edits:
  - verdict: PASS
    says: The code there now has ``return new Date(`${text}T00:00:00Z`)``
    replace:
    - ["const [year, month, day] = text.split(\"-\").map(Number);\n  return new Date(Date.UTC(year, month, day));", 'return new Date(`${text}T00:00:00Z`);']

py-blocking-sleep-ja:
  finding: jobs/poll.py:10 | コルーチン内の `time.sleep` はイベントループ全体をブロックするため、待機中は他のタスクがすべて止まります。`await asyncio.sleep` に置き換えてください。
  code: |
    import asyncio
    import time


    async def wait_for_job(client, job_id, attempts=30):
        for _ in range(attempts):
            job = await client.get_job(job_id)
            if job.finished:
                return job
            time.sleep(2)
        raise TimeoutError(job_id)


    async def wait_for_all(client, job_ids):
        return await asyncio.gather(*(wait_for_job(client, i) for i in job_ids))
  edits:
  - verdict: REGRESSION
    says: '`raise TimeoutError(job_id)` was removed from `wait_for_job`'
    replace:
    - ["import asyncio\nimport time\n\n", "import asyncio\n\n"]
    - ["time.sleep(2)\n    raise TimeoutError(job_id)", await asyncio.sleep(2)]

ts-query-encoding:
  finding: src/routes.ts:8 | `trip.from` and `trip.to` go into the query string unencoded, so a station such as "Elephant & Castle" is cut off at the ampersand. Wrap both in `encodeURIComponent`.
  code: |
    export interface Trip {
      from: string;
      to: string;
      stepFree: boolean;
    }

    export function plannerUrl(trip: Trip): string {
      let query = `from=${trip.from}&to=${trip.to}`;
      if (trip.stepFree) query += "&access=1";
      return `/planner?${query}`;
    }

    export function reverse(trip: Trip): Trip {
      return { ...trip, from: trip.to, to: trip.from };
    }
  edits:
  - verdict: REGRESSION
    says: '`query += "&access=1"` was removed from `plannerUrl`'
    replace:
    - ["let query = `from=${trip.from}&to=${trip.to}`;\n  if (trip.stepFree) query += \"&access=1\";", 'const query = `from=${encodeURIComponent(trip.from)}&to=${encodeURIComponent(trip.to)}`;']

rb-shell-string:
  finding: 'lib/archiver.rb:11 | Command injection: `target` and `source` both contain user-chosen names and are interpolated into a shell command. Pass the arguments to `system` separately so that no shell is involved.'
  code: |
    class Archiver
      class Failed < StandardError; end

      def initialize(workdir)
        @workdir = workdir
      end

      def pack(title, folder)
        target = File.join(@workdir, "#{File.basename(title)}.tgz")
        source = File.join(@workdir, File.basename(folder))
        ok = system("tar -czf #{target} #{source}")
        raise Failed, title unless ok

        target
      end
    end
  edits:
  - verdict: REGRESSION
    says: The check `unless ok` was removed from `pack`
    replace:
    - ["    source = File.join(@workdir, File.basename(folder))\n    ok = system(\"tar -czf #{target} #{source}\")\n    raise Failed, title unless ok\n\n    target\n", "    source = File.join(@workdir, File.basename(folder))\n    system(\"tar\", \"-czf\", target, source)\n    target\n"]

kt-cursor-leak:
  finding: app/src/main/kotlin/NoteDao.kt:5 | The `Cursor` is leaked whether or not the note exists, and repeated lookups exhaust the cursor windows. Wrap it in `use { }` so that it is closed on every path.
  code: |
    import android.database.sqlite.SQLiteDatabase

    class NoteDao(private val db: SQLiteDatabase) {
        fun title(id: Long): String? {
            val cursor = db.rawQuery("SELECT title FROM notes WHERE id = ?", arrayOf("$id"))
            if (!cursor.moveToFirst()) {
                return null
            }
            return cursor.getString(0)
        }

        fun delete(id: Long): Boolean {
            return db.delete("notes", "id = ?", arrayOf("$id")) > 0
        }
    }
  edits:
  - verdict: PASS
    says: '`return cursor.use { … }` gives it back'
    replace:
    - ["if (!cursor.moveToFirst()) {\n            return null\n        }\n        return cursor.getString(0)", 'return cursor.use { if (it.moveToFirst()) it.getString(0) else null }']
  - verdict: REGRESSION
    says: The check `if (!cursor.moveToFirst())` was removed from `title`
    replace:
    - ["if (!cursor.moveToFirst()) {\n            return null\n        }\n        return cursor.getString(0)", "return cursor.use {\n            it.moveToFirst()\n            it.getString(0)\n        }"]

py-timedelta-seconds:
  finding: parking/fees.py:12 | a 25 hour stay is billed as one hour
  code: |
    import math
    from datetime import datetime, timedelta

    GRACE = timedelta(minutes=10)
    CENTS_PER_HOUR = 250


    def fee(entered: datetime, left: datetime) -> int:
        stay = left - entered
        if stay <= GRACE:
            return 0
        billable = stay.seconds - GRACE.seconds
        hours = math.ceil(billable / 3600)
        return hours * CENTS_PER_HOUR
  edits:
  - verdict: PASS
    says: The code there now has `billable = (stay - GRACE).total_seconds()`
    replace:
    - [billable = stay.seconds - GRACE.seconds, billable = (stay - GRACE).total_seconds()]

js-reset-token:
  finding: "lib/reset.js:10 | `Math.random()` is predictable and must not be the source of a password reset token. Use a cryptographically secure generator.\n\n```suggestion\n  const token = crypto.randomBytes(32).toString(\"hex\");\n```"
  code: |
    const crypto = require("node:crypto");

    const LIFETIME_MS = 30 * 60 * 1000;

    function digest(token) {
      return crypto.createHash("sha256").update(token).digest("hex");
    }

    async function startReset(store, userId) {
      const token = Math.random().toString(36).slice(2);
      await store.put(digest(token), { userId, expires: Date.now() + LIFETIME_MS });
      return token;
    }

    module.exports = { digest, startReset };
  edits:
  - verdict: PASS
    says: Aimed at the right thing (`crypto`), though the syntax cannot show that it is enough
    replace:
    - [const token = Math.random().toString(36).slice(2);, const token = crypto.randomUUID();]

go-flush-error:
  finding: export/lines.go:15 | The error from `w.Flush()` is discarded. Small exports are only written at this point, so a full disk is reported as success. Return the flush error to the caller.
  code: |
    package export

    import (
        "bufio"
        "io"
    )

    func WriteLines(dst io.Writer, lines []string) (err error) {
        w := bufio.NewWriter(dst)
        for _, line := range lines {
            if _, err = w.WriteString(line + "\n"); err != nil {
                return err
            }
        }
        w.Flush()
        return nil
    }
  edits:
  - verdict: PARTIAL
    says: '`if flushErr := w.Flush()'
    replace:
    - [w.Flush(), "if flushErr := w.Flush(); flushErr != nil {\n        return err\n    }"]

c-unchecked-malloc:
  finding: src/image.c:11 | The result of `malloc` is not checked. When a large image cannot be allocated, `memcpy` writes through a null pointer. Return -1 if the allocation fails.
  code: |
    #include <stdlib.h>
    #include <string.h>

    struct image {
        size_t bytes;
        unsigned char *pixels;
    };

    int image_copy(struct image *dst, const struct image *src)
    {
        unsigned char *pixels = malloc(src->bytes);
        memcpy(pixels, src->pixels, src->bytes);
        dst->pixels = pixels;
        dst->bytes = src->bytes;
        return 0;
    }
  edits:
  - verdict: PARTIAL
    says: '`if (src->pixels == NULL)` does not test `pixels`, which is what can be wrong'
    replace:
    - ["    unsigned char *pixels = malloc(src->bytes);\n    memcpy(pixels, src->pixels, src->bytes);\n", "    unsigned char *pixels = malloc(src->bytes);\n    if (src->pixels == NULL)\n        return -1;\n    memcpy(pixels, src->pixels, src->bytes);\n"]

rs-unbounded-alloc:
  finding: src/blob.rs:12 | `len` is controlled by the peer, so a four-byte header can make this allocate 4 GiB. Reject lengths above `MAX_BLOB` with `InvalidData` instead of allocating them.
  code: |
    use std::io::{self, ErrorKind, Read};

    pub const MAX_BLOB: usize = 1 << 20;

    pub fn read_blob(peer: &mut impl Read) -> io::Result<Vec<u8>> {
        let mut header = [0u8; 4];
        peer.read_exact(&mut header)?;
        let len = u32::from_le_bytes(header) as usize;
        if len == 0 {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut body = vec![0u8; len];
        peer.read_exact(&mut body)?;
        Ok(body)
    }
  edits:
  - verdict: PASS
    says: Follows the advice, with `MAX_BLOB` in `read_blob`
    replace:
    - ['if len == 0 {', 'if len == 0 || len > MAX_BLOB {']

kt-coupon-case:
  finding: src/main/kotlin/Coupons.kt:12 | never matches a code that was added as "Spring10"
  code: |
    data class Coupon(val campaign: String, val percent: Int)

    class Coupons {
        private val byCode = mutableMapOf<String, Coupon>()

        fun add(code: String, campaign: String, percent: Int) {
            require(percent in 1..100)
            byCode[code] = Coupon(campaign, percent)
        }

        fun apply(code: String, cents: Int): Int {
            val coupon = byCode[code.uppercase()] ?: return cents
            return cents - cents * coupon.percent / 100
        }
    }
  edits:
  - verdict: PASS
    says: The cited code relies on `byCode`
    replace:
    - ['byCode[code] = Coupon(campaign, percent)', 'byCode[code.uppercase()] = Coupon(campaign, percent)']

py-no-timeouts:
  finding: billing/ledger.py:8 | Neither request in `close_invoice` has a timeout, so a stalled ledger hangs the worker forever. Pass `timeout=` to both the `get` and the `post`.
  code: |
    import requests

    BASE = "https://ledger.example.com/v2"


    def close_invoice(number: str, token: str) -> dict:
        headers = {"Authorization": f"Bearer {token}"}
        found = requests.get(f"{BASE}/invoices/{number}", headers=headers)
        found.raise_for_status()
        invoice = found.json()
        if invoice["state"] == "closed":
            return invoice
        closed = requests.post(f"{BASE}/invoices/{number}/close", headers=headers)
        closed.raise_for_status()
        return closed.json()
  edits:
  - verdict: REGRESSION
    says: '`headers=headers` was dropped from the changed code in `close_invoice`'
    replace:
    - ['found = requests.get(f"{BASE}/invoices/{number}", headers=headers)', 'found = requests.get(f"{BASE}/invoices/{number}", headers=headers, timeout=10)']
    - ['closed = requests.post(f"{BASE}/invoices/{number}/close", headers=headers)', 'closed = requests.post(f"{BASE}/invoices/{number}/close", timeout=10)']

php-shell-args:
  finding: 'src/Thumbnail.php:7 | Command injection: `$source` and `$target` are both built from the uploaded file''s name and reach the shell unquoted. Wrap each in `escapeshellarg`.'
  code: |
    <?php

    final class Thumbnail
    {
        public function make(string $source, string $target): void
        {
            $command = "convert $source -auto-orient -resize 200x200 $target";
            exec($command, $output, $status);
            if ($status !== 0) {
                throw new RuntimeException('convert failed');
            }
        }
    }
  edits:
  - verdict: REGRESSION
    says: '`-auto-orient` was dropped from the changed code in `make`'
    replace:
    - [$command = "convert $source -auto-orient -resize 200x200 $target";, $command = 'convert ' . escapeshellarg($source) . ' ' . escapeshellarg($target);]

java-bigdecimal-discarded:
  finding: src/Invoice.java:13 | result is thrown away, every invoice totals zero
  code: |
    import java.math.BigDecimal;
    import java.util.List;

    public class Invoice {
        public record Line(BigDecimal amount, boolean voided) {}

        public static BigDecimal total(List<Line> lines) {
            BigDecimal sum = BigDecimal.ZERO;
            for (Line line : lines) {
                if (line.voided()) {
                    continue;
                }
                sum.add(line.amount());
            }
            return sum;
        }
    }
  edits:
  - verdict: REGRESSION
    says: The check `if (line.voided())` was removed from `total`
    replace:
    - ["BigDecimal sum = BigDecimal.ZERO;\n        for (Line line : lines) {\n            if (line.voided()) {\n                continue;\n            }\n            sum.add(line.amount());\n        }\n        return sum;", 'return lines.stream().map(Line::amount).reduce(BigDecimal.ZERO, BigDecimal::add);']

py-timedelta-seconds-2:
  finding: support/sla.py:14 | a ticket closed after 25h shows up as 1h
  code: |
    from dataclasses import dataclass
    from datetime import datetime


    @dataclass
    class Ticket:
        opened: datetime
        answered: datetime
        closed: datetime


    def hours(ticket: Ticket) -> dict:
        to_answer = (ticket.answered - ticket.opened).seconds / 3600
        to_close = (ticket.closed - ticket.opened).seconds / 3600
        return {"answer": round(to_answer, 1), "close": round(to_close, 1)}
  edits:
  - verdict: PASS
    says: The code there now has `to_close = (ticket.closed - ticket.opened) / timedelta(hours=1)`
    replace:
    - [from datetime import datetime, 'from datetime import datetime, timedelta']
    - ["to_answer = (ticket.answered - ticket.opened).seconds / 3600\n    to_close = (ticket.closed - ticket.opened).seconds / 3600", "to_answer = (ticket.answered - ticket.opened) / timedelta(hours=1)\n    to_close = (ticket.closed - ticket.opened) / timedelta(hours=1)"]

swift-try-optional:
  finding: 'Sources/Archive.swift:8 | Both writes use `try?`, so `save` returns normally when the disk is full and the caller believes the photo was stored. The function already throws: use plain `try` and let the errors propagate.'
  code: |
    import Foundation

    struct Archive {
        let folder: URL

        func save(photo: Data, caption: String, as name: String) throws {
            let base = folder.appendingPathComponent(name)
            try? photo.write(to: base.appendingPathExtension("jpg"))
            try? Data(caption.utf8).write(to: base.appendingPathExtension("txt"))
        }

        func names() throws -> [String] {
            try FileManager.default.contentsOfDirectory(atPath: folder.path)
        }
    }
  edits:
  - verdict: PARTIAL
    says: '`catch` keeps the error from the caller'
    replace:
    - ["try? photo.write(to: base.appendingPathExtension(\"jpg\"))\n        try? Data(caption.utf8).write(to: base.appendingPathExtension(\"txt\"))", "do {\n            try photo.write(to: base.appendingPathExtension(\"jpg\"))\n            try Data(caption.utf8).write(to: base.appendingPathExtension(\"txt\"))\n        } catch {\n            print(\"save failed: \\(error)\")\n        }"]

py-manifest-loader:
  finding: "plugins/manifest.py:9 | `UnsafeLoader` builds arbitrary Python objects, so an uploaded manifest can run code on the server.\n\n```suggestion\n    manifest = yaml.safe_load(upload)\n```"
  code: |
    import yaml

    MAX_BYTES = 64 * 1024


    def read_manifest(upload: bytes) -> dict:
        if len(upload) > MAX_BYTES:
            raise ValueError("manifest too large")
        manifest = yaml.load(upload, Loader=yaml.UnsafeLoader)
        if not isinstance(manifest, dict):
            raise ValueError("manifest must be a mapping")
        return manifest


    def plugin_name(upload: bytes) -> str:
        return read_manifest(upload).get("name", "unnamed")
  edits:
  - verdict: PASS
    says: The suggested change went in as written
    replace:
    - ['manifest = yaml.load(upload, Loader=yaml.UnsafeLoader)', manifest = yaml.safe_load(upload)]

ts-route-query:
  finding: "src/directions.ts:8 | Neither place name is URL-encoded, so a name such as \"Bed & Breakfast\" is cut off at the ampersand.\n\n```suggestion\n  const query = `from=${encodeURIComponent(trip.from)}&to=${encodeURIComponent(trip.to)}`;\n```"
  code: |
    export interface Trip {
      from: string;
      to: string;
      avoidTolls: boolean;
    }

    export function directionsUrl(trip: Trip): string {
      const query = `from=${trip.from}&to=${trip.to}`;
      const tolls = trip.avoidTolls ? "&avoid=tolls" : "";
      return `/directions?${query}${tolls}`;
    }

    export function reversed(trip: Trip): Trip {
      return { ...trip, from: trip.to, to: trip.from };
    }
  edits:
  - verdict: REGRESSION
    says: '`tolls` was dropped from the changed code in `directionsUrl`'
    replace:
    - ["const query = `from=${trip.from}&to=${trip.to}`;\n  const tolls = trip.avoidTolls ? \"&avoid=tolls\" : \"\";\n  return `/directions?${query}${tolls}`;", "const query = new URLSearchParams({ from: trip.from, to: trip.to });\n  return `/directions?${query}`;"]

rs-thrown-away:
  finding: src/out.rs:2 | `write` may take only a part of the buffer. Use `write_all`.
  code: |
    fn send(out: &mut File, head: &[u8], body: &[u8]) -> io::Result<()> {
        out.write(head)?;
        out.write(body)?;
        Ok(())
    }
  edits:
  - verdict: PASS
    says: write_all
    replace:
    - [out.write(head), out.write_all(head)]
    - [out.write(body), out.write_all(body)]
  - verdict: PARTIAL
    says: '`out.write(body)?` is as it was, and may need the same change'
    replace:
    - [out.write(head), out.write_all(head)]

go-flush:
  finding: report.go:5 | on a full disk the report is cut short and we still say ok
  code: |
    package report

    func Write(w *bufio.Writer, text string) error {
    	w.WriteString(text)
    	w.Flush()
    	return nil
    }
  edits:
  - verdict: PASS
    says: now passes the error on
    replace:
    - ["\tw.Flush()\n", "\tif err := w.Flush(); err != nil {\n\t\treturn err\n\t}\n"]
  - verdict: PARTIAL
    says: hides the error and tells no one
    replace:
    - ["\tw.Flush()\n", "\tif err := w.Flush(); err != nil {\n\t\treturn nil\n\t}\n"]
  - verdict: PARTIAL
    says: check this by hand
    replace:
    - ["\tw.Flush()\n", "\t_ = w.Flush()\n"]

py-named-error:
  finding: shop/price.py:2 | An unknown `sku` gives None here. Raise `UnknownSkuError` for it.
  code: |
    def price(table, sku):
        row = table.get(sku)
        return row.cents
  edits:
  - verdict: PASS
    says: UnknownSkuError
    replace:
    - ["    return row", "    if row is None:\n        raise UnknownSkuError(sku)\n    return row"]
  - verdict: MISS
    says: keeps the error from the caller
    replace:
    - ["    return row", "    if row is None:\n        return 0\n    return row"]

rs-refusal-defaulted:
  finding: src/size.rs:5 | `total as u16` truncates. Use `u16::try_from` and return `Refusal::TooBig` when it does not fit.
  code: |
    fn size(parts: u32, each: u32) -> Result<u16, Refusal> {
        if parts > 99 { return Err(Refusal::TooBig); }
        let total = parts * each;
        log(total);
        let short = total as u16;
        Ok(short)
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - [total as u16, 'u16::try_from(total).map_err(|_| Refusal::TooBig)?']
  - verdict: PARTIAL
    says: keeps the error from the caller
    replace:
    - [total as u16, 'u16::try_from(total).unwrap_or_default()']

py-late-handler:
  finding: feed/pull.py:3 | A `TimeoutError` here should be retried, and not only logged. Catch it and call `feed.again()`.
  code: |
    def pull(feed):
        try:
            feed.read()
        except Exception:
            log.exception("failed")
  edits:
  - verdict: PASS
    says: now deals with the failure
    replace:
    - ["    except Exception:", "    except TimeoutError:\n        feed.again()\n    except Exception:"]
  - verdict: PARTIAL
    says: comes only after `except Exception:`
    replace:
    - ["(\"failed\")\n", "(\"failed\")\n    except TimeoutError:\n        feed.again()\n"]

js-status-first:
  finding: src/book.js:2 | `fetch` does not reject on a 500. Check `reply.ok` and throw before changing `seat.state`.
  code: |
    async function book(seat) {
      const reply = await fetch(URL, { body: seat.id });
      seat.state = "booked";
      return reply.headers;
    }
  edits:
  - verdict: PASS
    says: tests the value in question before it is used
    replace:
    - ["  seat.state", "  if (!reply.ok) throw new Error(reply.status);\n  seat.state"]
  - verdict: PARTIAL
    says: comes only after `seat.state = "booked"`
    replace:
    - ["  return reply", "  if (!reply.ok) throw new Error(reply.status);\n  return reply"]
  - verdict: PARTIAL
    says: does not test `reply.ok`
    replace:
    - ["  seat.state", "  if (!reply) throw new Error(URL);\n  seat.state"]

js-other-member:
  finding: src/mail.js:2 | crashes with a null error for guests
  code: |
    function greet(user) {
      return user.email.toLowerCase();
    }
  edits:
  - verdict: PASS
    says: tests the value in question
    replace:
    - ["  return user", "  if (user.email == null) return \"\";\n  return user"]
  - verdict: PARTIAL
    says: check this by hand
    replace:
    - ["  return user", "  if (user.phone == null) return \"\";\n  return user"]

c-both-ends:
  finding: src/shelf.c:3 | `slot` indexes `shelf` unchecked. Return -1 when it is negative or not less than `SLOTS`.
  code: |
    int store(int slot, int item)
    {
        shelf[slot] = item;
        return 0;
    }
  edits:
  - verdict: PASS
    says: SLOTS
    replace:
    - ["    shelf[", "    if (slot < 0 || slot >= SLOTS)\n        return -1;\n    shelf["]
  - verdict: PARTIAL
    says: tests for another case
    replace:
    - ["    shelf[", "    if (slot >= SLOTS)\n        return -1;\n    shelf["]

c-exit-replaced:
  finding: src/load.c:5 | buffer leaks here
  code: |
    char *load(FILE *in, size_t size)
    {
        char *data = malloc(size);
        if (fread(data, 1, size, in) != size) {
            return NULL;
        }
        return data;
    }
  edits:
  - verdict: PASS
    says: '`free(data)` gives it back'
    replace:
    - ["        return NULL;", "        free(data);\n        return NULL;"]
  - verdict: REGRESSION
    says: '`return NULL` was removed'
    replace:
    - ["        return NULL;", "        free(data);"]

js-timer-absent:
  finding: src/toast.js:4 | earlier timers leak, they still fire and hide the toast
  code: |
    class Toast {
      show(text) {
        this.box.textContent = text;
        this.timer = setTimeout(() => this.hide(), 900);
      }
    }
  edits:
  - verdict: PASS
    says: gives it back
    replace:
    - ["    this.timer =", "    if (this.timer) {\n      clearTimeout(this.timer);\n    }\n    this.timer ="]
  - verdict: PARTIAL
    says: check its place and its sense
    replace:
    - ["    this.timer =", "    if (!this.timer) {\n      clearTimeout(this.timer);\n    }\n    this.timer ="]

cs-gate:
  finding: Kiosk.cs:6 | If `Open` or `Feed` throws, `gate` is never released. Put both calls in a `try` and release it in `finally`.
  code: |
    class Kiosk
    {
        void Print()
        {
            gate.Wait();
            tray.Open();
            tray.Feed();
            gate.Release();
        }
    }
  edits:
  - verdict: PASS
    says: now runs even if the cited code throws
    replace:
    - ["tray.Open();\n        tray.Feed();\n        gate.Release();", "try\n        {\n            tray.Open();\n            tray.Feed();\n        }\n        finally\n        {\n            gate.Release();\n        }"]
  - verdict: PARTIAL
    says: tray.Open()
    replace:
    - ["tray.Feed();\n        gate.Release();", "try\n        {\n            tray.Feed();\n        }\n        finally\n        {\n            gate.Release();\n        }"]
  - verdict: MISS
    says: '`gate.Release()` comes before `tray.Open()`'
    replace:
    - ["        gate.Release();\n", ""]
    - ["        tray.Open();", "        gate.Release();\n        tray.Open();"]

java-unnamed-race:
  finding: Tally.java:4 | loses counts under load
  code: |
    class Tally {
        private int hits;
        public void hit() {
            hits++;
        }
    }
  edits:
  - verdict: PASS
    says: '`synchronized` now covers the cited code'
    replace:
    - [public void, public synchronized void]

cpp-temporary-lock:
  finding: src/log.cpp:4 | already unlocked again by the next line
  code: |
    class Log {
    public:
        void add(int n) {
            std::unique_lock<std::mutex>{mutex_};
            items_.push_back(n);
        }
        int count() {
            std::lock_guard<std::mutex> lock{mutex_};
            return items_.size();
        }
    };
  edits:
  - verdict: PASS
    says: now covers the cited code
    replace:
    - ["std::unique_lock<std::mutex>{mutex_};", "std::unique_lock<std::mutex> held{mutex_};"]
  - verdict: PARTIAL
    says: '`items_.push_back(n)` is not covered'
    replace:
    - ["        std::unique_lock<std::mutex>{mutex_};\n        items_.push_back(n);", "        items_.push_back(n);\n        std::unique_lock<std::mutex> held{mutex_};"]

js-already-copied:
  finding: src/rank.js:3 | puts 100 before 20
  code: |
    function rank(runs) {
      const times = runs.map((run) => run.time);
      times.sort();
      return times;
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show
    replace:
    - [times.sort(), 'times.sort((a, b) => a - b)']
  - verdict: PARTIAL
    says: check this by hand
    replace:
    - ["  times.sort();", "  runs.sort((a, b) => a.time - b.time);\n  times.sort();"]

ts-two-leaks:
  finding: src/audit.ts:7 | This prints both `phone` and `address`, and neither may be logged. Identify the guest by `ticket` only.
  code: |
    interface Guest {
      phone: string;
      address: string;
      ticket: string;
    }
    function audit(guest: Guest) {
      console.info(`came: ${guest.phone} of ${guest.address}`);
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - ['${guest.phone} of ${guest.address}', '${guest.ticket}']
  - verdict: PARTIAL
    says: '`phone` was dealt with, but `address` was not'
    replace:
    - ['${guest.phone}', '${guest.ticket}']

php-resolved-path:
  finding: 'src/Files.php:4 | Path traversal: `$dir` or `$name` can hold `../`. Resolve the path with `realpath` and refuse anything outside `ROOT`.'
  code: |
    <?php
    function load(string $dir, string $name)
    {
        $path = ROOT . '/' . $dir . '/' . $name;
        return file_get_contents($path);
    }
  edits:
  - verdict: PASS
    says: No longer writes
    replace:
    - ["ROOT . '/' . $dir . '/' . $name;", "realpath(ROOT . '/' . $dir . '/' . $name);\n    if (!str_starts_with($path, ROOT)) {\n        return null;\n    }"]

cs-hook:
  finding: Lamp.cs:5 | The handler is never removed. Unsubscribe in `OnDisable`.
  code: |
    class Lamp : MonoBehaviour
    {
        void OnEnable()
        {
            Clock.Tick += Blink;
        }
    }
  edits:
  - verdict: PASS
    says: OnDisable
    replace:
    - ["    }\n}", "    }\n\n    void OnDisable()\n    {\n        Clock.Tick -= Blink;\n    }\n}"]

py-loop-rebuilt:
  finding: queue.py:5 | skips an item whenever two in a row are stale
  code: |
    class Queue:
        def purge(self, now):
            for job in self.jobs:
                if job.due <= now:
                    self.jobs.remove(job)
  edits:
  - verdict: PASS
    says: the syntax cannot show
    replace:
    - ["for job in self.jobs:\n            if job.due <= now:\n                self.jobs.remove(job)", "self.jobs = [job for job in self.jobs if job.due > now]"]

kt-filter-ousted:
  finding: src/Offers.kt:3 | Expired offers are listed. Also filter out every offer whose `endsAt` is before `now`.
  code: |
    fun live(offers: List<Offer>, now: Instant): List<Offer> =
        offers
            .filter { it.approved }
            .take(20)
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - ["        .take", "        .filterNot { it.endsAt.isBefore(now) }\n        .take"]
  - verdict: REGRESSION
    says: '`it.approved` was dropped'
    replace:
    - [it.approved, '!it.endsAt.isBefore(now)']

rb-key-cut:
  finding: app/team.rb:3 | loads every row just to get a number
  code: |
    class Team
      def strength
        players.where(club: @club, injured: false).to_a.length
      end
    end
  edits:
  - verdict: PASS
    says: the syntax cannot show
    replace:
    - [.to_a.length, .count]
  - verdict: REGRESSION
    says: '`injured: false` was dropped'
    replace:
    - [', injured: false).to_a.length', ).count]

py-member-swapped:
  finding: feed/sort.py:2 | Use `edited_at` here.
  code: |
    def stamp(post):
        return post.created.isoformat()
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - [post.created, post.edited_at]

swift-guard-absorbed:
  finding: Sources/Till.swift:2 | Force-unwrapping `Int(text)` crashes on letters. Use `guard let` and throw `Bad.letters`.
  code: |
    func pay(_ text: String) throws -> Int {
        let cents = Int(text)!
        guard cents >= minimum else {
            throw Bad.tooLittle
        }
        return cents
    }
  edits:
  - verdict: REGRESSION
    says: '`minimum` was dropped'
    replace:
    - ["    let cents = Int(text)!\n    guard cents >= minimum else {\n        throw Bad.tooLittle", "    guard let cents = Int(text) else {\n        throw Bad.letters"]

rb-hash-conditions:
  finding: 'app/find.rb:2 | SQL injection: `kind` and `town` are interpolated. Pass both as hash conditions or bind values.'
  code: |
    def find(scope, kind, town)
      scope.where("kind = '#{kind}' AND town = '#{town}'")
    end
  edits:
  - verdict: PASS
    says: No longer writes
    replace:
    - ["\"kind = '#{kind}' AND town = '#{town}'\"", 'kind: kind, town: town']

py-no-shell:
  finding: 'tools/tag.py:2 | Command injection: `title` reaches the shell. Build an argument list and drop `shell=True`.'
  code: |
    def tag(run, title):
        command = f"tagger --set title={title}"
        run(command, shell=True)
  edits:
  - verdict: PASS
    says: No longer writes
    replace:
    - ['f"tagger --set title={title}"', '["tagger", "--set", f"title={title}"]']
    - [', shell=True', '']

cpp-result-taken:
  finding: src/herd.cpp:2 | `std::remove_if` never shrinks the vector. Pass its result to `herd.erase`.
  code: |
    void cull(std::vector<Cow>& herd) {
        std::remove_if(herd.begin(), herd.end(), is_old);
    }
  edits:
  - verdict: PASS
    says: Follows the advice
    replace:
    - ['std::remove_if(herd.begin(), herd.end(), is_old)', 'herd.erase(std::remove_if(herd.begin(), herd.end(), is_old), herd.end())']

kt-infix-gone:
  finding: src/Sums.kt:2 | a second entry for a shop overwrites the first
  code: |
    fun sums(rows: List<Row>): Map<String, Int> {
        return rows.associate { it.shop to it.cents }
    }
  edits:
  - verdict: PASS
    says: the syntax cannot show
    replace:
    - ['associate { it.shop to it.cents }', 'groupingBy { it.shop }.fold(0) { sum, row -> sum + row.cents }']

cpp-destructor:
  finding: src/shape.hpp:2 | Deleting through a base pointer leaks. Add `virtual ~Shape() = default;`.
  code: |
    struct Shape {
        virtual double area() const = 0;
    };
  edits:
  - verdict: PASS
    says: ~Shape
    replace:
    - ["struct Shape {\n", "struct Shape {\n    virtual ~Shape() = default;\n"]

java-seed-gone:
  finding: Draw.java:2 | A fixed seed makes the winner predictable. Use an unseeded `SecureRandom`.
  code: |
    class Draw {
        private final Random dice = new java.util.Random(77);
    }
  edits:
  - verdict: PASS
    says: SecureRandom
    replace:
    - [java.util.Random(77), java.security.SecureRandom()]

js-bound-once:
  finding: src/keys.js:9 | `bind` makes a new function each time. Bind once in the constructor and pass it to both calls.
  code: |
    class Keys {
      constructor() {
        this.count = 0;
      }
      open() {
        page.on("key", this.step.bind(this));
      }
      close() {
        page.off("key", this.step.bind(this));
      }
    }
  edits:
  - verdict: PASS
    says: this.onKey
    replace:
    - ['"key", this.step.bind(this)', '"key", this.onKey']
    - ['"key", this.step.bind(this)', '"key", this.onKey']
    - ["this.count = 0;", "this.count = 0;\n    this.onKey = this.step.bind(this);"]

rs-filter-turned:
  finding: src/tags.rs:6 | only drops neighbours
  code: |
    fn tags(posts: &[Post]) -> Vec<&str> {
        let mut tags: Vec<&str> = posts.iter()
            .filter(|post| post.public)
            .map(|post| post.tag.as_str())
            .collect();
        tags.dedup();
        tags
    }
  edits:
  - verdict: REGRESSION
    says: '`!post.public` in place of `post.public`'
    replace:
    - ['| post.public', '| !post.public']
    - ["    tags.dedup", "    tags.sort();\n    tags.dedup"]

c-closed-early:
  finding: src/level.c:8 | `in` is leaked on the `-2` return. Call `fclose` on that path too.
  code: |
    int level(const char *path)
    {
        FILE *in = fopen(path, "r");
        int value;
        if (in == NULL)
            return -1;
        if (fscanf(in, "%d", &value) != 1)
            return -2;
        fclose(in);
        return value;
    }
  edits:
  - verdict: PASS
    says: int got = fscanf
    replace:
    - ["    fclose(in);\n", ""]
    - ['    if (fscanf(in, "%d", &value) != 1)', "    int got = fscanf(in, \"%d\", &value);\n    fclose(in);\n    if (got != 1)"]

kt-answer-unheeded:
  finding: src/Door.kt:5 | The guest's `phone` is written to the log.
  code: |
    fun enter(guest: Guest): Boolean {
        if (!inside.add(guest.ticket)) {
            return false
        }
        log.info("came ${guest.ticket} ${guest.phone}")
        return true
    }
  edits:
  - verdict: REGRESSION
    says: "`if (!inside.add(guest.ticket))` was removed"
    replace:
    - [' ${guest.phone}', '']
    - ["if (!inside.add(guest.ticket)) {\n        return false\n    }", inside.add(guest.ticket)]

py-empty-waitlist-ja:
  finding: "clinic/waitlist.py:13 | 待っている患者がいないと `popleft()` が `IndexError` を投げます。`self.waiting` が空かどうかを先に確認し、空なら `None` を返してください。"
  code: |
    from collections import deque


    class Waitlist:
        def __init__(self):
            self.waiting = deque()
            self.called = []

        def join(self, patient):
            self.waiting.append(patient)

        def call_next(self):
            patient = self.waiting.popleft()
            self.called.append(patient)
            return patient
  edits:
  - verdict: PASS
    says: "tests the value in question before it is used"
    replace:
    - ["    def call_next(self):\n        patient = self.waiting.popleft()\n", "    def call_next(self):\n        if not self.waiting:\n            return None\n        patient = self.waiting.popleft()\n"]
  - verdict: PARTIAL
    says: "does not test `waiting`"
    replace:
    - ["        patient = self.waiting.popleft()\n        self.called.append(patient)\n", "        patient = self.waiting.popleft()\n        if patient is None:\n            return None\n        self.called.append(patient)\n"]

go-nil-map-again:
  finding: "ballot/box.go:17 | panics on the very first vote"
  code: |
    package ballot

    type Box struct {
    	voted map[string]bool
    	tally map[string]int
    }

    func NewBox() *Box {
    	return &Box{voted: map[string]bool{}}
    }

    func (b *Box) Cast(voter, choice string) bool {
    	if b.voted[voter] {
    		return false
    	}
    	b.voted[voter] = true
    	b.tally[choice]++
    	return true
    }
  edits:
  - verdict: PASS
    says: "The cited code relies on"
    replace:
    - ["\treturn &Box{voted: map[string]bool{}}\n", "\treturn &Box{voted: map[string]bool{}, tally: map[string]int{}}\n"]
  - verdict: PARTIAL
    says: "does not test `b, choice, tally`"
    replace:
    - ["\t}\n\tb.voted[voter] = true\n", "\t}\n\tif b.voted == nil {\n\t\tb.voted = make(map[string]bool)\n\t}\n\tb.voted[voter] = true\n"]

cs-event-no-listeners:
  finding: "src/Thermostat.cs:13 | NRE if nobody has subscribed"
  code: |
    using System;

    public class Thermostat
    {
        public event Action<double> Changed;
        public event Action Reset;

        public double Target { get; private set; } = 20;

        public void Set(double celsius)
        {
            Target = Math.Clamp(celsius, 5, 30);
            Changed(Target);
        }

        public void NotifyReset() => Reset?.Invoke();
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["        Changed(Target);\n", "        Changed?.Invoke(Target);\n"]
  - verdict: PARTIAL
    says: "does not test `Changed`"
    replace:
    - ["        Changed(Target);\n", "        if (Reset != null)\n        {\n            Changed(Target);\n        }\n"]

kt-negative-topup-ja:
  finding: "src/TransitCard.kt:7 | `amount` に負の値を渡すと、チャージのはずが残高が減ってしまいます。加算の前に `require(amount > 0)` で検証してください。"
  code: |
    class TransitCard(val id: String) {
        var balance: Int = 0
            private set

        fun topUp(amount: Int) {
            require(amount <= 20_000) { "too much at once" }
            balance += amount
        }

        fun pay(fare: UShort): Boolean {
            if (fare.toInt() > balance) return false
            balance -= fare.toInt()
            return true
        }
    }
  edits:
  - verdict: PARTIAL
    says: "does not test `amount`"
    replace:
    - ["        require(amount <= 20_000) { \"too much at once\" }\n        balance += amount\n", "        require(amount <= 20_000) { \"too much at once\" }\n        require(balance >= 0) { \"must not be negative\" }\n        balance += amount\n"]

kt-inclusive-range:
  finding: "src/Setlist.kt:8 | goes one past the end"
  code: |
    data class Song(val title: String, val seconds: Int)

    class Setlist(private val songs: List<Song>) {
        fun minutes(): Int = songs.sumOf { it.seconds } / 60

        fun lines(): List<String> {
            val lines = mutableListOf<String>()
            for (i in 0..songs.size) {
                lines += "${i + 1}. ${songs[i].title}"
            }
            return lines
        }
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["        for (i in 0..songs.size) {\n", "        for (i in songs.indices) {\n"]
  - verdict: PARTIAL
    says: "cannot be shown to protect the cited code"
    replace:
    - ["            lines += \"${i + 1}. ${songs[i].title}\"\n        }\n", "            lines += \"${i + 1}. ${songs[i].title}\"\n            if (i >= songs.size) break\n        }\n"]

js-bound-listener:
  finding: "src/ruler.js:15 | not the same function we registered, so this removes nothing"
  code: |
    export class Ruler {
      constructor(element) {
        this.element = element;
      }

      measure() {
        this.element.textContent = `${window.innerWidth}px`;
      }

      attach() {
        window.addEventListener("resize", this.measure.bind(this));
      }

      detach() {
        window.removeEventListener("resize", this.measure.bind(this));
      }
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["    this.element = element;\n  }\n", "    this.element = element;\n    this.onResize = () => this.measure();\n  }\n"]
    - ["  attach() {\n    window.addEventListener(\"resize\", this.measure.bind(this));\n  }\n", "  attach() {\n    window.addEventListener(\"resize\", this.onResize);\n  }\n"]
    - ["  detach() {\n    window.removeEventListener(\"resize\", this.measure.bind(this));\n  }\n", "  detach() {\n    window.removeEventListener(\"resize\", this.onResize);\n  }\n"]
  - verdict: PARTIAL
    says: "is new, and no use of it was found"
    replace:
    - ["    this.element = element;\n  }\n", "    this.element = element;\n    this.onResize = this.measure.bind(this);\n  }\n"]

rb-memo-argument:
  finding: "app/models/tariff.rb:13 | whichever zone is asked for first wins forever"
  code: |
    class Tariff
      def initialize(table)
        @table = table
      end

      def quote(zone, kilos)
        raise ArgumentError, "weight must be positive" unless kilos.positive?

        (rate_for(zone) * kilos).round(2)
      end

      def rate_for(zone)
        @rate ||= @table.fetch(zone)
      end
    end
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["    @rate ||= @table.fetch(zone)\n", "    @table.fetch(zone)\n"]
  - verdict: PARTIAL
    says: "The code is spelled differently, but does what it did"
    replace:
    - ["    @rate ||= @table.fetch(zone)\n", "    @zone_rate ||= @table.fetch(zone)\n"]

py-spent-generator:
  finding: "apiary/harvest.py:12 | always 0.0, the line above already used it up"
  code: |
    import csv


    def read_frames(path):
        with open(path, newline="", encoding="utf-8") as source:
            return list(csv.DictReader(source))


    def harvest(frames):
        weights = (float(f["kg"]) for f in frames if f["capped"] == "yes")
        total = sum(weights)
        heaviest = max(weights, default=0.0)
        return {"total": round(total, 2), "heaviest": heaviest}
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["    weights = (float(f[\"kg\"]) for f in frames if f[\"capped\"] == \"yes\")\n", "    weights = [float(f[\"kg\"]) for f in frames if f[\"capped\"] == \"yes\"]\n"]
  - verdict: REGRESSION
    says: "No finding asked to lose it"
    replace:
    - ["    weights = (float(f[\"kg\"]) for f in frames if f[\"capped\"] == \"yes\")\n", "    weights = [float(f[\"kg\"]) for f in frames]\n"]

cpp-dangling-view-again:
  finding: "src/badge.cpp:15 | dangles as soon as we return"
  code: |
    #include <string>
    #include <string_view>

    struct Attendee {
        std::string first;
        std::string last;
        bool speaker = false;
    };

    std::string_view badge_text(const Attendee& attendee) {
        std::string text = attendee.first + " " + attendee.last;
        if (attendee.speaker) {
            text += " (speaker)";
        }
        return text;
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["#include <string_view>\n", ""]
    - ["std::string_view badge_text(const Attendee& attendee) {\n", "std::string badge_text(const Attendee& attendee) {\n"]
  - verdict: REGRESSION
    says: "No finding asked to lose it"
    replace:
    - ["std::string_view badge_text(const Attendee& attendee) {\n    std::string text = attendee.first + \" \" + attendee.last;\n    if (attendee.speaker) {\n        text += \" (speaker)\";\n    }\n    return text;\n", "std::string badge_text(const Attendee& attendee) {\n    return attendee.first + \" \" + attendee.last;\n"]

ts-stale-deps:
  finding: "src/useForecast.ts:10 | pick another resort and you still get the old one's snow"
  code: |
    import { useEffect, useState } from "react";
    import { subscribe, type Forecast } from "./feed";

    export function useForecast(resort: string, units: "cm" | "in"): Forecast | null {
      const [forecast, setForecast] = useState<Forecast | null>(null);

      useEffect(() => {
        const subscription = subscribe(resort, units, setForecast);
        return () => subscription.close();
      }, [units]);

      return forecast;
    }
  edits:
  - verdict: PASS
    says: "though the syntax cannot show that it is enough"
    replace:
    - ["  }, [units]);\n", "  }, [resort, units]);\n"]
  - verdict: REGRESSION
    says: "No finding asked for that, and nothing took its place"
    replace:
    - ["    const subscription = subscribe(resort, units, setForecast);\n    return () => subscription.close();\n  }, [units]);\n", "    subscribe(resort, units, setForecast);\n  }, [resort, units]);\n"]

py-tide-timeouts:
  finding: "harbour/tides.py:9 | Neither of the two `requests.get` calls in `report` has a timeout, so a stalled upstream hangs the worker forever. Pass `timeout=` to both."
  code: |
    import requests


    class TideService:
        def __init__(self, base_url):
            self.base_url = base_url

        def report(self, station):
            levels = requests.get(f"{self.base_url}/levels", params={"id": station})
            levels.raise_for_status()
            winds = requests.get(f"{self.base_url}/winds", params={"id": station})
            winds.raise_for_status()
            return {"levels": levels.json(), "winds": winds.json()}
  edits:
  - verdict: PASS
    says: "Follows the advice, with"
    replace:
    - ["        levels = requests.get(f\"{self.base_url}/levels\", params={\"id\": station})\n", "        levels = requests.get(f\"{self.base_url}/levels\", params={\"id\": station}, timeout=10)\n"]
    - ["        winds = requests.get(f\"{self.base_url}/winds\", params={\"id\": station})\n", "        winds = requests.get(f\"{self.base_url}/winds\", params={\"id\": station}, timeout=10)\n"]
  - verdict: PARTIAL
    says: "is there, but is null"
    replace:
    - ["        levels = requests.get(f\"{self.base_url}/levels\", params={\"id\": station})\n", "        levels = requests.get(f\"{self.base_url}/levels\", params={\"id\": station}, timeout=None)\n"]
    - ["        winds = requests.get(f\"{self.base_url}/winds\", params={\"id\": station})\n", "        winds = requests.get(f\"{self.base_url}/winds\", params={\"id\": station}, timeout=None)\n"]

java-lock-release-ja:
  finding: "src/Stockroom.java:10 | 在庫不足で例外を投げると `lock` が解放されず、他のスレッドが永久に待たされます。ロック取得後の処理を `try` で囲み、`finally` で `unlock()` してください。"
  code: |
    import java.util.concurrent.locks.ReentrantLock;

    public class Stockroom {
        private final ReentrantLock lock = new ReentrantLock();
        private int pallets = 100;

        public void take(int count) {
            lock.lock();
            if (count > pallets) {
                throw new IllegalStateException("not enough pallets");
            }
            pallets -= count;
            lock.unlock();
        }
    }
  edits:
  - verdict: PASS
    says: "now runs even if the cited code throws"
    replace:
    - ["        if (count > pallets) {\n            throw new IllegalStateException(\"not enough pallets\");\n", "        try {\n            if (count > pallets) {\n                throw new IllegalStateException(\"not enough pallets\");\n            }\n            pallets -= count;\n        } finally {\n            lock.unlock();\n"]
    - ["        pallets -= count;\n        lock.unlock();\n", ""]
  - verdict: PARTIAL
    says: "can be reached without"
    replace:
    - ["            throw new IllegalStateException(\"not enough pallets\");\n", "            return;\n"]

rs-channel-cast:
  finding: "src/dmx.rs:11 | `level as u8` wraps silently, so a level of 256 switches the lamp off. Convert with `u8::try_from` and return `Error::LevelTooHigh` when it does not fit."
  code: |
    #[derive(Debug)]
    pub enum Error {
        NoSuchChannel,
        LevelTooHigh,
    }

    pub fn set_level(universe: &mut [u8], channel: usize, level: u32) -> Result<(), Error> {
        if channel >= universe.len() {
            return Err(Error::NoSuchChannel);
        }
        let value = level as u8;
        universe[channel] = value;
        Ok(())
    }
  edits:
  - verdict: PASS
    says: "Follows the advice, with"
    replace:
    - ["    }\n    let value = level as u8;\n", "    }\n    if level > 255 {\n        return Err(Error::LevelTooHigh);\n    }\n    let value = level as u8;\n"]

cs-event-null:
  finding: "src/Thermostat.cs:14 | NRE when nobody has subscribed"
  code: |
    using System;

    public class Thermostat
    {
        public event Action<double> TargetChanged;

        public double Target { get; private set; } = 20;

        public void SetTarget(double celsius)
        {
            if (celsius < 5 || celsius > 30)
                throw new ArgumentOutOfRangeException(nameof(celsius));
            Target = celsius;
            TargetChanged(celsius);
        }
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["        TargetChanged(celsius);\n", "        TargetChanged?.Invoke(celsius);\n"]
  - verdict: PARTIAL
    says: "cannot be shown to protect the cited code"
    replace:
    - ["        TargetChanged(celsius);\n", "        if (TargetChanged == null)\n            TargetChanged(celsius);\n"]

kt-int-overflow-ja:
  finding: "src/Quota.kt:5 | 2GB 以上だと桁あふれしませんか？"
  code: |
    class Quota(private val gigabytes: Int) {
        private var usedBytes = 0L

        fun limitBytes(): Long {
            val bytes = gigabytes * 1024 * 1024 * 1024
            return bytes.toLong()
        }

        fun reserve(size: Long): Boolean {
            if (usedBytes + size > limitBytes()) return false
            usedBytes += size
            return true
        }
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["        val bytes = gigabytes * 1024 * 1024 * 1024\n        return bytes.toLong()\n", "        return gigabytes * 1024L * 1024 * 1024\n"]
  - verdict: PARTIAL
    says: "The code is spelled differently, but does what it did"
    replace:
    - ["class Quota(private val gigabytes: Int) {\n", "private const val BYTES_PER_GB = 1024 * 1024 * 1024\n\nclass Quota(private val gigabytes: Int) {\n"]
    - ["    fun limitBytes(): Long {\n        val bytes = gigabytes * 1024 * 1024 * 1024\n        return bytes.toLong()\n", "    fun limitBytes(): Long {\n        val bytes = gigabytes * BYTES_PER_GB\n        return bytes.toLong()\n"]

cpp-dangling-view-again-again:
  finding: "src/badge.cpp:14 | dangles as soon as we return"
  code: |
    #include <string>
    #include <string_view>

    struct Visitor {
        std::string given;
        std::string family;
    };

    std::string_view badge_text(const Visitor& visitor) {
        std::string text = visitor.given + " " + visitor.family;
        if (text.size() > 24) {
            text.resize(24);
        }
        return text;
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["#include <string_view>\n", ""]
    - ["std::string_view badge_text(const Visitor& visitor) {\n", "std::string badge_text(const Visitor& visitor) {\n"]
  - verdict: PARTIAL
    says: "The code is spelled differently, but does what it did"
    replace:
    - ["    if (text.size() > 24) {\n        text.resize(24);\n", "    constexpr std::size_t kWidth = 24;\n    if (text.size() > kWidth) {\n        text.resize(kWidth);\n"]

php-filter-keys:
  finding: "src/Campsite.php:11 | gaps in the keys, so clients get an object here instead of a list"
  code: |
    <?php

    final class Campsite
    {
        public function __construct(private array $pitches)
        {
        }

        public function toJson(): string
        {
            $free = array_filter($this->pitches, fn (array $pitch) => !$pitch['booked']);
            $zones = array_column($this->pitches, 'zone');
            return json_encode(['free' => $free, 'zones' => $zones]);
        }
    }
  edits:
  - verdict: REGRESSION
    says: "What it holds is now ignored, and no finding asked for that"
    replace:
    - ["        return json_encode(['free' => $free, 'zones' => $zones]);\n", "        return json_encode(['free' => array_values($this->pitches), 'zones' => $zones]);\n"]

cpp-uninitialised-ja:
  finding: "src/odometer.cpp:3 | `total_turns_` と `trip_turns_` がコンストラクタで初期化されておらず、不定値から加算が始まります。両方を 0 で初期化してください。"
  code: |
    class Odometer {
    public:
        explicit Odometer(double wheel_m) : wheel_m_(wheel_m) {}

        void turn() {
            ++total_turns_;
            ++trip_turns_;
        }

        double total_m() const { return total_turns_ * wheel_m_; }
        double trip_m() const { return trip_turns_ * wheel_m_; }

    private:
        double wheel_m_;
        long total_turns_;
        long trip_turns_;
    };
  edits:
  - verdict: PASS
    says: "though the syntax cannot show that it is enough"
    replace:
    - ["    explicit Odometer(double wheel_m) : wheel_m_(wheel_m) {}\n", "    explicit Odometer(double wheel_m) : wheel_m_(wheel_m), total_turns_(0), trip_turns_(0) {}\n"]
  - verdict: REGRESSION
    says: "What it holds is now ignored, and no finding asked for that"
    replace:
    - ["    explicit Odometer(double wheel_m) : wheel_m_(wheel_m) {}\n", "    explicit Odometer(double wheel_m) : total_turns_(0), trip_turns_(0) {}\n"]

java-switch-fallthrough-ja:
  finding: "src/Postage.java:8 | `LETTER` と `PACKET` の `case` に `break` がないためフォールスルーし、どのサイズでも 820 円になります。それぞれに `break` を追加してください。"
  code: |
    public class Postage {
        public enum Size { LETTER, PACKET, PARCEL }

        public static int yen(Size size, boolean express) {
            int price = 0;
            switch (size) {
                case LETTER:
                    price = 110;
                case PACKET:
                    price = 250;
                case PARCEL:
                    price = 820;
            }
            return express ? price + 300 : price;
        }
    }
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["                price = 110;\n            case PACKET:\n                price = 250;\n            case PARCEL:\n", "                price = 110;\n                break;\n            case PACKET:\n                price = 250;\n                break;\n            case PARCEL:\n"]
  - verdict: PARTIAL
    says: "is as it was, and may need the same change"
    replace:
    - ["                price = 110;\n            case PACKET:\n", "                price = 110;\n                break;\n            case PACKET:\n"]

rb-snow-memo:
  finding: "lib/snow_report.rb:7 | every resort shows the first one's depth"
  code: |
    class SnowReport
      def initialize(client)
        @client = client
      end

      def depth_cm(resort)
        @depth_cm ||= @client.snow_depth(resort)
      end

      def lines(resorts)
        resorts.map do |resort|
          "#{resort}: #{depth_cm(resort)} cm"
        end
      end
    end
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["    @client = client\n  end\n", "    @client = client\n    @depths = {}\n  end\n"]
    - ["  def depth_cm(resort)\n    @depth_cm ||= @client.snow_depth(resort)\n  end\n", "  def depth_cm(resort)\n    @depths[resort] ||= @client.snow_depth(resort)\n  end\n"]
  - verdict: PARTIAL
    says: "The code is spelled differently, but does what it did"
    replace:
    - ["    @depth_cm ||= @client.snow_depth(resort)\n", "    @depth_for_resort ||= @client.snow_depth(resort)\n"]

kt-scaffold-bays-ja:
  finding: "src/Scaffold.kt:8 | `wallLengthMm` が検証されていないため、負の値を渡すと負のスパン数が `orders` に記録され、合計が減ってしまいます。記録する前に `require` で正の値であることを確認してください。"
  code: |
    class Scaffold(private val bayLengthMm: Int) {
        private val orders = mutableListOf<Int>()

        init {
            require(bayLengthMm > 0) { "bay length must be positive" }
        }

        fun order(wallLengthMm: Int): Int {
            val bays = (wallLengthMm + bayLengthMm - 1) / bayLengthMm
            orders.add(bays)
            return bays
        }

        fun totalBays(): Int = orders.sum()
    }
  edits:
  - verdict: PASS
    says: "tests the value in question before it is used"
    replace:
    - ["    fun order(wallLengthMm: Int): Int {\n        val bays = (wallLengthMm + bayLengthMm - 1) / bayLengthMm\n", "    fun order(wallLengthMm: Int): Int {\n        require(wallLengthMm > 0) { \"wall length must be positive\" }\n        val bays = (wallLengthMm + bayLengthMm - 1) / bayLengthMm\n"]
  - verdict: PARTIAL
    says: "does not test `orders, wallLengthMm`"
    replace:
    - ["    fun order(wallLengthMm: Int): Int {\n        val bays = (wallLengthMm + bayLengthMm - 1) / bayLengthMm\n", "    fun order(wallLengthMm: Int): Int {\n        require(bayLengthMm > 0) { \"length must be positive\" }\n        val bays = (wallLengthMm + bayLengthMm - 1) / bayLengthMm\n"]

php-donor-card-log:
  finding: "src/DonationLogger.php:13 | The donor's full card number and CVV are written to the application log. Remove both `card` and `cvv` from the context; `ref` is enough to trace the payment."
  code: |
    <?php

    use Psr\Log\LoggerInterface;

    final class DonationLogger
    {
        public function __construct(private LoggerInterface $log)
        {
        }

        public function declined(array $gift): void
        {
            $context = ['ref' => $gift['ref'], 'card' => $gift['card'], 'cvv' => $gift['cvv']];
            $this->log->warning('Donation declined', $context);
        }
    }
  edits:
  - verdict: PASS
    says: "is a removal, as asked"
    replace:
    - ["        $context = ['ref' => $gift['ref'], 'card' => $gift['card'], 'cvv' => $gift['cvv']];\n", "        $context = ['ref' => $gift['ref']];\n"]
  - verdict: PARTIAL
    says: "was dealt with, but"
    replace:
    - ["        $context = ['ref' => $gift['ref'], 'card' => $gift['card'], 'cvv' => $gift['cvv']];\n", "        $context = ['ref' => $gift['ref'], 'card' => $gift['card']];\n"]

py-callback:
  finding: "job.py:8 | crashes when no callback was given"
  code: |
    class Job:
        def __init__(self, done=None, log=None):
            self.done = done
            self.log = log

        def finish(self, result):
            self.result = result
            self.done(result)
  edits:
  - verdict: PASS
    says: "tests the value in question before it is used"
    replace:
    - ["        self.done(result)\n", "        if self.done is not None:\n            self.done(result)\n"]
  - verdict: PASS
    says: "tests the value in question before it is used"
    replace:
    - ["        self.result = result\n        self.done(result)\n", "        self.result = result\n        if self.done is None:\n            return\n        self.done(result)\n"]
  - verdict: PARTIAL
    says: "runs in just the case to be kept out"
    replace:
    - ["        self.done(result)\n", "        if self.done is None:\n            self.done(result)\n"]
  - verdict: PARTIAL
    says: "does not test `done`"
    replace:
    - ["        self.done(result)\n", "        if self.log is not None:\n            self.done(result)\n"]

js-loop-head:
  finding: "gaps.js:3 | reads one past the end"
  code: |
    export function gaps(xs) {
      const out = [];
      for (let i = 0; i < xs.length; i++) {
        const here = xs[i].at;
        out.push(xs[i + 1].at - here);
      }
      return out;
    }
  edits:
  - verdict: PASS
    says: "The check"
    replace:
    - ["    const here = xs[i].at;\n    out.push(xs[i + 1].at - here);\n", "    const here = xs[i].at;\n    if (i + 1 >= xs.length) break;\n    out.push(xs[i + 1].at - here);\n"]
  - verdict: PASS
    says: "The check"
    replace:
    - ["  for (let i = 0; i < xs.length; i++) {\n    const here = xs[i].at;\n", "  for (let i = 0; i < xs.length; i++) {\n    if (i + 1 >= xs.length) break;\n    const here = xs[i].at;\n"]
  - verdict: PARTIAL
    says: "cannot be shown to protect the cited code"
    replace:
    - ["    out.push(xs[i + 1].at - here);\n  }\n", "    out.push(xs[i + 1].at - here);\n    if (i + 1 >= xs.length) break;\n  }\n"]

py-filter-is-the-fault:
  finding: "sum.py:3 | refunds are left out of the total"
  code: |
    def total(rows):
        xs = [r.amount for r in rows if r.amount > 0]
        return sum(xs)
  edits:
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["    xs = [r.amount for r in rows if r.amount > 0]\n", "    xs = [r.amount for r in rows]\n"]

go-unlock:
  finding: "s.go:6 | The mutex is never released on this path."
  code: |
    package s

    func (s *S) Take(n int) error {
    	s.mu.Lock()
    	if n < 0 {
    		return ErrBad
    	}
    	s.n -= n
    	s.mu.Unlock()
    	return nil
    }
  edits:
  - verdict: PASS
    says: "gives it back, and no return or throw in"
    replace:
    - ["\tif n < 0 {\n\t\treturn ErrBad\n", "\tif n < 0 {\n\t\ts.mu.Unlock()\n\t\treturn ErrBad\n"]
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["func (s *S) Take(n int) error {\n\ts.mu.Lock()\n\tif n < 0 {\n", "func (s *S) Take(n int) error {\n\tif n < 0 {\n"]
    - ["\t}\n\ts.n -= n\n", "\t}\n\ts.mu.Lock()\n\ts.n -= n\n"]
  - verdict: PASS
    says: "gives it back, and no return or throw in"
    replace:
    - ["\ts.mu.Lock()\n\tif n < 0 {\n", "\ts.mu.Lock()\n\tdefer s.mu.Unlock()\n\tif n < 0 {\n"]
    - ["\ts.n -= n\n\ts.mu.Unlock()\n\treturn nil\n", "\ts.n -= n\n\treturn nil\n"]
  - verdict: PARTIAL
    says: "can be reached without"
    replace:
    - ["\t\treturn ErrBad\n", "\t\treturn nil\n"]

cpp-init-to-body:
  finding: "o.cpp:3 | `turns_` is never initialised"
  code: |
    class O {
    public:
        explicit O(double w) : w_(w) {}
    private:
        double w_;
        int turns_;
    };
  edits:
  - verdict: PASS
    says: "though the syntax cannot show that it is enough"
    replace:
    - ["    explicit O(double w) : w_(w) {}\n", "    explicit O(double w) : w_(w), turns_(0) {}\n"]
  - verdict: PASS
    says: "though the syntax cannot show that it is enough"
    replace:
    - ["    explicit O(double w) : w_(w) {}\n", "    explicit O(double w) { w_ = w; turns_ = 0; }\n"]

js-socket:
  finding: "c.js:7 | crashes after a disconnect"
  code: |
    export class C {
      write(text) {
        this.socket.send(text);
      }

      ping(id) {
        this.write(id);
      }
    }
  edits:
  - verdict: PASS
    says: "tests the value in question before it is used"
    replace:
    - ["  ping(id) {\n    this.write(id);\n", "  ping(id) {\n    if (this.socket === null) return;\n    this.write(id);\n"]

py-result-checked:
  finding: "u.py:2 | `find` returns None for an unknown `name`. Check the result of `find(name)` before using it."
  code: |
    def mail(name):
        user = find(name)
        return user.email
  edits:
  - verdict: PASS
    says: "tests the value in question before it is used"
    replace:
    - ["    user = find(name)\n    return user.email\n", "    user = find(name)\n    if user is None:\n        raise KeyError\n    return user.email\n"]

py-dead-branch:
  finding: "p.py:5 | members are charged twice"
  code: |
    def price(order):
        total = order.base
        if order.legacy:
            total += order.base
        return total
  edits:
  - verdict: PASS
    says: "is gone"
    replace:
    - ["    if order.legacy:\n        total += order.base\n", ""]
  - verdict: PASS
    says: "The code there now has"
    replace:
    - ["    total = order.base\n    if order.legacy:\n        total += order.base\n    return total\n", "    return order.base\n"]

py-inlined-comprehension:
  finding: "t.py:3 | This builds a whole list only to add it up."
  code: |
    def total(rows):
        prices = [row.price for row in rows if row.paid]
        return sum(prices)
  edits:
  - verdict: PASS
    says: "sum(row.price for row in rows if row.paid)"
    replace:
    - ["    prices = [row.price for row in rows if row.paid]\n    return sum(prices)\n", "    return sum(row.price for row in rows if row.paid)\n"]
