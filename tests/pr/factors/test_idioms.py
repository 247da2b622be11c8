"""Each language's usual way to do a risky or wasteful thing, and the code that only looks so."""

import pytest

FUNCTIONS = {
    "ts": "export async function work(items, user) {\n  start();\n%s}\n",
    "py": "async def work(items, user):\n    start()\n%s",
    "go": "package a\n\nfunc (s *Service) Work(items []Item) {\n    start()\n%s}\n",
    "rs": "pub async fn work(items: Vec<Item>) {\n    start();\n%s}\n",
    "java": "public class A {\n  public void work(List<Item> items) {\n    start();\n%s  }\n}\n",
    "rb": "def work(items)\n    start\n%send\n",
}
SIGNS = {
    "external_api": [
        ("ts", "await this.githubClient.listRepos(user);"),
        ("java", "weatherApi.forecast(city);"),
        ("py", 'browser.request("POST", target)'),
        ("py", "session.post(user.hook_url, json=items)"),
        ("go", "client.Post(url, kind, body)"),
        ("rs", "self.http.get(url).send().await?;"),
        ("java", "client.newCall(request).execute();"),
        ("rb", 'Faraday.new(url: host).get("/items")'),
    ],
    "auth": [
        ("ts", "if (post.ownerId !== user.id) return res.status(403).end();"),
        ("py", "if item.owner_id != current_user.id: abort(404)"),
        ("ts", 'route.middleware("auth:api");'),
        ("go", "if !user.IsAdmin { return }"),
        ("java", "throw new AccessDeniedException(reason);"),
        ("rb", "return unless current_user.moderator?"),
    ],
    "secrets": [
        ("ts", "const { MAPS_TOKEN } = process.env;"),
        ("py", 'use(os.environ["MAPS_KEY"])'),
        ("go", 'use(viper.GetString("smtp.password"))'),
        ("rb", "Rails.application.credentials.dig(:mail, :api_key)"),
    ],
    "deletion": [
        ("ts", "await user.destroy();"),
        ("py", "User.query.filter_by(id=1).delete()"),
        ("go", "s.queries.DeleteUser(ctx, id)"),
        ("rs", "user::Entity::delete_by_id(id).exec(db).await?;"),
        ("java", "userService.deleteUser(id);"),
        ("rb", "items.each(&:destroy)"),
    ],
    "concurrency": [
        ("py", "await gather(*items)"),
        ("rs", "state.lock().await;"),
        ("java", "use(Collections.synchronizedSet(items));"),
    ],
    "inefficient": [
        ("ts", "while (items.length) { await save(items.pop()); }"),
        ("py", "for i in items: User.query.get(i)"),
        ("py", "for i in items: i.save()"),
        ("go", "for _, i := range items { s.users.GetUser(ctx, i) }"),
        ("rs", "items.iter().map(|i| User::get(conn, i.id));"),
        ("java", "items.stream().map(i -> userRepository.findById(i));"),
        ("rb", "items.each { |i| puts i.comments.count }"),
    ],
    "magic_value": [
        ("ts", "api.get({ limit: 100 });"),
        ("py", "if len(items) > 100: stop()"),
        ("go", "time.Sleep(10 * time.Second)"),
        ("rb", "since(24.hours.ago)"),
    ],
    "dead_code": [
        ("ts", "const { a, b } = user; use(a);"),
        ("rs", "return; stop();"),
    ],
}
LOOKALIKES = {
    "external_api": [
        ("py", 'session.get("next_url")'),
        ("ts", "fetch(`${API_URL}/users`);"),
        ("go", 'viper.SetDefault("apikey", "")'),
    ],
    "auth": [
        ("go", "if resp.StatusCode == http.StatusForbidden { return }"),
        ("go", "req.SetBasicAuth(name, word)"),
        ("py", "if reply.status_code in (401, 403): stop()"),
        ("ts", 'if (message.role === "assistant") show();'),
    ],
    "secrets": [("ts", 'send({ type: "RESET_PASSWORD" }, process.env.CACHE_KEY);')],
    "deletion": [("ts", "localStorage.removeItem(a); chart.destroy(); await socket.destroy();")],
    "concurrency": [("py", "Thread(title=title, author=user)")],
    "inefficient": [("java", "items.stream().map(i -> userMapper.toDto(i));")],
    "magic_value": [("ts", "use(part / whole * 100, JSON.stringify(items, null, 4));")],
    "dead_code": [("ts", "const { password, ...rest } = user; use(rest);")],
}


def cases(table):
    return [(factor, *row) for factor, rows in table.items() for row in rows]


def adding(suffix, line):
    path, function = f"src/a.{suffix}", FUNCTIONS[suffix]
    return {path: function % ""}, {path: function % f"    {line}\n"}


@pytest.mark.parametrize(("factor", "suffix", "line"), cases(SIGNS))
def test_an_idiom_is_found_on_its_line(evidence, factor, suffix, line):
    before, after = adding(suffix, line)
    found = evidence(factor, before, after)[0]
    assert after[found.path].splitlines()[found.line - 1].strip() == line


@pytest.mark.parametrize(("factor", "suffix", "line"), cases(LOOKALIKES))
def test_a_lookalike_is_not(verdict, factor, suffix, line):
    assert verdict(factor, *adding(suffix, line)) is None


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("server/a.ts", 'this.axios.get("/status");', "🤔 http_call this.axios.get"),
        ("G.java", '@FeignClient("geo")\ninterface G { void f(); }', "🤔 client_code G"),
    ],
)
def test_clients_of_unknown_services(verdict, path, text, expected):
    assert verdict("external_api", {}, {path: text}) == expected


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a.ts", 'import "x";\nfunction parse() {}', "✅ unused_definition parse"),
        ("a.js", "function parse() {}", None),
        ("x/a.go", "package a\nfunc parse() {}", "✅ unused_definition parse"),
        ("B.java", "class B {\n  private void parse() {}\n}", "🤔 unused_definition B.parse"),
        ("B.java", "class B {\n  private B() {}\n}", None),
        ("B.java", "class B {\n  @Inject\n  private C c;\n}", "✅ unused_variable c"),
        ("B.java", "class B {\n  private C c = new C();\n}", "✅ unused_variable c"),
        ("B.java", "class B {\n  @OneToMany\n  private C c = new C();\n}", None),
        ("a.js", "export default {\n  methods: {\n    save() {},\n  },\n};", None),
        ("a.ts", 'import "x";\ndeclare global {\n  interface Window { a: A }\n}', None),
    ],
)
def test_a_name_is_used_only_by_code_that_can_see_it(verdict, path, text, expected):
    assert verdict("dead_code", {"other.js": "B.parse();\n"}, {path: text}) == expected


@pytest.mark.parametrize(
    ("path", "old", "new", "expected"),
    [
        ("a.py", "def f(a, b): ...", "def f(b, a): ...", "🤔 signature_changed f"),
        ("a.go", "func F(a int) {}", "func F(a int, more ...Option) {}", None),
    ],
)
def test_the_places_of_parameters(verdict, path, old, new, expected):
    assert verdict("api_signature", {path: old}, {path: new}) == expected


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.go", "package a\nfunc NewA() *A {\n\treturn &A{users: NewUserClient()}\n}"),
        ("a.rs", "impl A {\n  fn new() -> Self {\n    Self { users: UserClient::new() }\n  }\n}"),
    ],
)
def test_a_struct_that_builds_its_own_client(verdict, path, text):
    assert verdict("tight_coupling", {}, {path: text}) == "🤔 direct_construction UserClient"


def test_a_duplicate_of_three_long_lines(evidence):
    block = (
        "    rows = db.query(User).filter(User.active).all()\n"
        "    total = sum(row.amount for row in rows)\n"
        "    log.info(total)\n"
    )
    text = f"def a():\n{block}    return 1\ndef b(x):\n{block}class C:\n  def c():\n{block}"
    assert [one.count for one in evidence("duplicate_block", {}, {"a.py": text})] == [3]


def test_a_rename_inside_old_copies_makes_no_duplicate(verdict):
    block = (
        "    rows = conf.query(conf.user)\n    total = conf.sum(rows, a)\n    conf.log(total, b)\n"
    )
    old = "".join(f"def {name}():\n{block}" for name in "fgh")
    assert verdict("duplicate_block", {"a.py": old}, {"a.py": old.replace("conf", "cfg")}) is None


@pytest.mark.parametrize("factor", ["api_signature", "deletion"])
def test_a_route_that_is_spelled_with_its_method_is_the_same(verdict, factor):
    before = {"config/routes.rb": 'match "/a/:id", to: "a#destroy", via: :delete\n'}
    after = {"config/routes.rb": 'delete "/a/:id", to: "a#destroy"\n'}
    assert verdict(factor, before, after) is None


def test_a_class_left_in_comments_is_dead(verdict):
    text = "run()\n# class Old(View):\n#     can_edit = True\n"
    assert verdict("dead_code", {}, {"a.py": text}) == "🤔 commented_code"


def test_a_file_about_stories_is_no_storybook_page(verdict):
    after = {"app/old_stories.rb": "old.each(&:delete)\n", "a.stories.ts": "db.deleteMany();\n"}
    assert verdict("deletion", {}, after) == "✅ records_deleted delete"


def test_a_formatter_s_brackets_are_no_change_to_auth(verdict):
    path, old = "auth/a.ts", "const ok = !hash || await verify(hash);\n"
    new = "const ok = !hash || (await verify(hash));\n"
    assert verdict("auth", {path: old}, {path: new}) is None


@pytest.mark.parametrize(
    ("other", "expected"), [("sibling.rb", "✅ symbol_removed A.destroy"), ("parent.rb", None)]
)
def test_only_a_base_class_stands_in_for_a_removed_method(verdict, other, expected):
    method = "  def destroy\n    stop\n  end\n"
    before = {"a.rb": f"class A < Parent\n{method}end\n", other: f"class B\n{method}end\n"}
    assert verdict("api_signature", before, {"a.rb": "class A < Parent\nend\n"}) == expected
