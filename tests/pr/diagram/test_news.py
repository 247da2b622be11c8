"""The flow that changed: which calls came or went."""

import pytest

from tests.support.pictures import draw

pytestmark = pytest.mark.needs("mermaid")

STEPS = {"steps.py": "".join(f"def {name}(x=0):\n    pass\n" for name in ("check", "save", "tell"))}


def run(*statements, more=""):
    body = "".join(f"    {statement}\n" for statement in statements)
    imports = "import hashlib\nfrom steps import check, save, tell\n"
    return {"app.py": f"{imports}def run(x):\n{body}{more}"}


@pytest.mark.parametrize(
    ("before", "after", "news"),
    [
        (["save(x)"], ["check(x)", "save(x)"], {"check": "came"}),
        (["save(x)", "tell(x)"], ["save(x)"], {"tell": "went"}),
        (["save(x)"], ["tell(x)"], {"save": "went", "tell": "came"}),
        (["save(x)"], ["save(x, force=True)"], {}),
        (["save(x)"], ["if x:", "    save(x)"], {}),
        (["save(x)", "x += 1", "save(x)"], ["save(x)", "x += 1"], {}),
        (["save(x)", "# tell(x)"], ["save(x)", "tell(x)"], {"tell": "came"}),
        (["print(f'{save(x)}')"], ["save(x)"], {}),
        (["return hashlib.md5(x)"], ["return hashlib.sha256(x)"], {}),
    ],
)
def test_an_arrows_colour_says_what_became_of_the_call(repo, before, after, news):
    picture = draw(repo, STEPS | run(*before), run(*after))
    assert {end: said for (_, end), said in picture.news.items() if said} == news
    assert picture.is_folded == (len(news) < 2)


def test_a_call_that_may_be_an_old_one_is_drawn_neither_as_new_nor_as_kept(repo):
    assert (
        draw(
            repo,
            STEPS | run("x.save()"),
            {"steps.py": "def save():\n    return 1\n"} | run("save()"),
        ).edges
        == set()
    )


def test_a_function_that_left_an_object_is_not_newly_called(repo):
    before = "export const store = {\n  sync() { this.watch(1); },\n  watch(n) { log(n); },\n};\n"
    after = "function watch(n) { log(n); }\nexport const store = {\n  sync() { watch(1); },\n};\n"
    assert draw(repo, {"store.js": before}, {"store.js": after}).edges == set()


def test_a_function_that_was_rewritten_in_another_file_is_not_called_new(repo):
    before = {"a.py": "def load():\n    return 1\n"}
    after = {"a.py": "A = 1\n", "b.py": "def load():\n    return []\ndef run():\n    load()\n"}
    assert draw(repo, before, after).edges == set()


def test_a_loggers_arrow_is_left_out(repo):
    lib = {"lib.py": "class Logger:\n    def warn(self):\n        pass\n"}
    code = "from lib import Logger\ndef run(log: Logger):\n    {}\n"
    before, after = ({"app.py": code.format(line)} for line in ("pass", "log.warn()"))
    assert draw(repo, lib | before, after).edges == set()


def test_a_call_that_moved_into_a_helper_did_not_go(repo):
    helper = "def store(x):\n    save(x)\n"
    picture = draw(repo, STEPS | run("save(x)"), run("store(x)", more=helper))
    assert picture.news == {("run", "store"): "came", ("store", "save"): "came"}


def test_a_renamed_function_is_neither_new_nor_gone(repo):
    code = "def {0}(x):\n    y = x * 2\n    return y + 1\ndef run():\n    {0}(1)\n"
    picture = draw(repo, {"app.py": code.format("old")}, {"app.py": code.format("new")})
    assert picture.news == {("run", "new"): ""}
    assert picture.nodes["new"]["label"] == "new\napp.py\nwas old"
    assert picture.nodes["new"]["colour"] == "modified"


def test_an_arrow_starts_at_the_function_that_makes_the_call(repo):
    pots = "class Pots\n def show\n  Pot.glazed\n end\n def destroy\n  Pot.smash({})\n end\nend\n"
    pot = "class Pot\n  validates :{}\nend\n"
    before = {"lib/pots.rb": pots.format(1), "lib/pot.rb": pot.format("a")}
    picture = draw(repo, before, {"lib/pots.rb": pots.format(2), "lib/pot.rb": pot.format("b")})
    assert [one[2] for one in picture.arrows if one[0] == "Pots.destroy"] == ["smash()"]


def test_a_removed_method_is_not_confused_with_its_namesake(repo):
    code = "class Web\n{}  def fetch(url)\n    url\n  end\n  def get\n    fetch(1)\n  end\nend\n"
    before = code.format("  def self.fetch(a, b)\n    new\n  end\n")
    picture = draw(repo, {"lib/web.rb": before}, {"lib/web.rb": code.format("")})
    assert not {"removed", "highlight"} & {node["colour"] for node in picture.nodes.values()}


def test_a_long_chain_is_cut_to_the_width_and_the_caption_says_so(repo):
    steps = (f"def step_number_{n}():\n    step_number_{n + 1}()\n" for n in range(6))
    picture = draw(repo, {}, {"chain.py": "".join(steps) + "def step_number_6():\n    pass\n"})
    assert 3 <= len(picture.arrows) < 6
    assert "Only part" in picture.caption


def test_long_names_that_differ_in_the_middle_stay_apart(repo):
    names = (f"db/migrate/2024010203040{n}_add_member_{n}_lookup_partial_index.sql" for n in "12")
    picture = draw(repo, {}, dict.fromkeys(names, "CREATE INDEX a ON members (b);\n"))
    assert sum("lookup" in node["label"] for node in picture.nodes.values()) == 2


def test_a_new_call_inside_a_macro_came(repo):
    code = (
        "fn run() {{\n    select! {{\n        a = b => {{\n            {}\n        }}\n    }}\n}}\n"
    )
    after = code.format("purge(a);") + "fn purge(a: u8) {}\n"
    picture = draw(repo, {"src/main.rs": code.format("a;")}, {"src/main.rs": after})
    assert picture.news == {("run", "purge"): "came"}


def test_methods_that_move_from_a_block_to_a_module_are_not_called_new(repo):
    methods = "  def line\n    joined\n  end\n  def joined\n    1\n  end\nend\n"
    lines = "  def joined\n    2\n  end\n  def line(a)\n    joined + a\n  end\nend\n"
    before = {"gem.rb": f"Gem = Struct.new(:a) do\n{methods}"}
    assert draw(repo, before, {"gem.rb": f"module Lines\n{lines}"}).edges == set()
    assert draw(repo, before, {"gem.rb": f"module Lines\n{methods}"}).edges == set()


def test_a_new_global_function_is_found_without_an_import(repo):
    before = {"page.js": "function show() {\n  draw();\n}\n"}
    after = {"page.js": "function show() {\n  fitMap();\n}\n", "map.js": "function fitMap() {}\n"}
    assert draw(repo, before, after).news == {("show", "fitMap"): "came"}


def test_a_property_that_was_read_of_another_object_is_not_kept(repo):
    box = "class Box {{\n  var size: Int {{\n    return {}\n  }}\n}}\n"
    show = "func show(a: Bag, b: Box) {{\n  print({}.size)\n}}\n"
    before = {"Box.swift": box.format(1), "Show.swift": show.format("a")}
    assert (
        draw(repo, before, {"Box.swift": box.format(2), "Show.swift": show.format("b")}).edges
        == set()
    )


def test_a_librarys_method_is_not_the_new_function_of_its_name(repo):
    after = {"a.py": "def parse_args():\n    pass\n", "b.py": "def main():\n    P().parse_args()\n"}
    assert draw(repo, {}, after).edges == set()


def test_a_method_that_became_static_is_not_newly_called(repo):
    code = "class A {{\n  {}parse() {{}}\n  run() {{\n    {}.parse();\n  }}\n}}\n"
    before, after = ({"a.ts": code.format(*it)} for it in (("", "this"), ("static ", "A")))
    assert "came" not in draw(repo, before, after).news.values()


def test_the_method_of_a_field_is_not_its_classs(repo):
    app = {"App.swift": "class App {\n  static let store = Lib()\n  func sync() {}\n}\n"}
    code = "func run() {{\n  {}\n}}\n"
    before, after = ({"Run.swift": code.format(line)} for line in ("idle()", "App.store.sync()"))
    assert draw(repo, app | before, after).edges == set()


def test_an_enums_case_is_not_the_method_of_its_name(repo):
    code = "class Job {{\n  func done() {{ idle() }}\n  func run() {{\n    {}\n  }}\n}}\n"
    before, after = ({"Job.swift": code.format(line)} for line in ("idle()", "send(.done(1))"))
    assert draw(repo, before, after).edges == set()


@pytest.mark.parametrize(("given", "count"), [("1", 0), ("1, 2", 1)])
def test_a_call_leads_to_a_changed_overload_only_if_no_other_fits(repo, given, count):
    code = "class A {{\n  void pay(int a) {{}}\n  {}\n  void run() {{\n    {};\n  }}\n}}\n"
    after = code.format("void pay(int a, int b) {}", f"pay({given})")
    assert len(draw(repo, {"A.java": code.format("", "idle()")}, {"A.java": after}).edges) == count


def test_a_constructor_is_named_once(repo):
    code = "class Cart {{\n  Cart() {{\n    {}\n  }}\n  void fill() {{}}\n}}\n"
    before, after = ({"Cart.java": code.format(line)} for line in ("idle();", "fill();"))
    assert draw(repo, before, after).edges == {("Cart()", "Cart.fill")}


def test_a_function_that_is_renamed_and_rewritten_in_place_is_one(repo):
    code = (
        "def {0}(base):\n{1}    return spec.replace(HOST, base)\n\ndef serve():\n    send({0}(1))\n"
    )
    old = "    spec = box.find('spec.json')\n    if not spec:\n        raise Missing(box, 'spec')\n"
    picture = draw(repo, {"a.py": code.format("get", old)}, {"a.py": code.format("spec_of", "")})
    assert picture.news == {("serve", "spec_of"): ""}


def test_a_renamed_function_may_still_be_reached_by_other_means(repo):
    code = "def {}(text):\n    return split(text)\n\ndef run():\n    return {}\n"
    before, after = code.format("parse", "parse(a)"), code.format("from_text", "convert(a)")
    assert "went" not in draw(repo, {"a.py": before}, {"a.py": after}).news.values()


def test_to_read_a_value_is_not_to_call_its_watcher(repo):
    code = (
        "<script>\nexport default {\n  watch: {\n    open() {\n      this.load();\n    },\n  },\n"
        "  methods: {\n    load() {\n      send(this.open);\n    },\n  },\n};\n</script>\n"
    )
    assert draw(repo, {}, {"Cart.vue": code}).edges == {("watch.open", "load")}


def test_a_route_whose_parameter_is_renamed_is_not_new(repo):
    routes = "import { show } from './carts';\nrouter.get('/carts/:%s', show);\n"
    carts = "export function show(req) {\n  return req.params.%s;\n}\n"
    before, after = ({"routes.js": routes % it, "carts.js": carts % it} for it in ("id", "key"))
    colours = {node["colour"] for node in draw(repo, before, after).nodes.values()}
    assert colours == {"modified"}


def test_a_call_of_an_overload_that_was_renamed_is_not_new(repo):
    code = (
        "class A {{\n  void {0}(Book b) {{\n    allow(b.library, b.rating);\n  }}\n"
        "  void {1}(Series s) {{\n    deny(s.owner.name + s.title);\n  }}\n"
        "  void read() {{\n    {0}(book);\n  }}\n  void list() {{\n    {1}(series);\n  }}\n}}\n"
    )
    before, after = code.format("check", "check"), code.format("checkBook", "checkSeries")
    news = draw(repo, {"A.java": before}, {"A.java": after}).news
    assert news == {("A.read", "A.checkBook"): "", ("A.list", "A.checkSeries"): ""}


def test_a_function_is_not_modified_by_the_loss_of_an_overload(repo):
    code = "class A {{\n  void pay(int a) {{}}\n{}  void run() {{\n    {};\n  }}\n}}\n"
    before, after = code.format("  void pay() {}\n", "pay()"), code.format("", "idle()")
    assert draw(repo, {"A.java": before}, {"A.java": after}).nodes["A.pay"]["colour"] == "unchanged"


def test_a_call_that_moved_two_helpers_down_did_not_go(repo):
    helpers = "def outer(x):\n    inner(x)\ndef inner(x):\n    save(x)\n"
    picture = draw(
        repo, STEPS | run("check(x)", "save(x)"), run("check(x)", "outer(x)", more=helpers)
    )
    assert "went" not in picture.news.values()
