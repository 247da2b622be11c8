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
