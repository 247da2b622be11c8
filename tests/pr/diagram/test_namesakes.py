"""A name that two things share draws no arrow to the wrong one."""

import pytest

from tests.support.pictures import draw

pytestmark = pytest.mark.needs("mermaid")


def edges(repo, others, path, code):
    """Those of a branch that only gives `code` another number for its `%d`."""
    return draw(repo, others | {path: code % 1}, {path: code % 2}).edges


@pytest.mark.parametrize(("receiver", "is_drawn"), [("cartViewModel", True), ("viewModel", False)])
def test_a_receiver_must_spell_the_whole_of_its_class(repo, receiver, is_drawn):
    model = "class CartViewModel {\n    fun show() {\n        log(%d)\n    }\n}\n"
    page = {"Page.kt": f"fun page() {{\n    {receiver}.show()\n}}\n"}
    assert bool(edges(repo, page, "CartViewModel.kt", model)) == is_drawn


@pytest.mark.parametrize(("field", "is_drawn"), [("cartStore", True), ("userStore", False)])
def test_so_must_a_field_in_go(repo, field, is_drawn):
    store = "package shop\n\nfunc (s *CartStore) FindAll() int {\n\treturn %d\n}\n"
    user = {"list.go": f"package shop\n\nfunc (h *H) List() {{\n\th.{field}.FindAll()\n}}\n"}
    assert bool(edges(repo, user | {"go.mod": "module x\n"}, "store.go", store)) == is_drawn


@pytest.mark.parametrize(("use", "is_drawn"), [("this::size", True), ("this.size", False)])
def test_a_field_is_not_the_method_of_its_name(repo, use, is_drawn):
    code = (
        "class Cart {\n  int size;\n  int size() {\n    return %d;\n  }\n"
        f"  void show() {{\n    print({use});\n  }}\n}}\n"
    )
    assert bool(edges(repo, {}, "Cart.java", code)) == is_drawn


@pytest.mark.parametrize(("name", "is_drawn"), [("Rails", True), ("::Rails", False)])
def test_a_constant_from_the_top_is_not_the_modules_own(repo, name, is_drawn):
    own = "module Shop\n  class Rails\n    def self.env\n      %d\n    end\n  end\nend\n"
    user = f"module Shop\n  class Log\n    def tag\n      {name}.env\n    end\n  end\nend\n"
    assert bool(edges(repo, {"lib/shop/log.rb": user}, "lib/shop/rails.rb", own)) == is_drawn


@pytest.mark.parametrize(("other", "is_drawn"), [("v1/Other.cs", True), ("v1/Mapper.cs", False)])
def test_a_class_in_two_folders_is_not_taken_for_the_changed_one(repo, other, is_drawn):
    mapper = "public class Mapper {\n  public static int Map() {\n    return %d;\n  }\n}\n"
    page = "public class Page {\n  public void Show() {\n    Mapper.Map();\n  }\n}\n"
    files = {other: "public class Other {}\n", "v1/Page.cs": page}
    assert bool(edges(repo, files, "v2/Mapper.cs", mapper)) == is_drawn


def test_a_function_that_came_as_its_respelling_went_is_not_called_new(repo):
    user = "def run(x):\n    return %s(x)\n"
    before = {
        "a.py": "from b import port_of\n" + user % "port_of",
        "b.py": "def port_of(x): pass\n",
    }
    after = {"a.py": "def _port_of(x):\n    return x.port\n" + user % "_port_of", "b.py": "N = 1\n"}
    assert draw(repo, before, after).edges == set()


@pytest.mark.parametrize(("use", "is_drawn"), [("again();", True), ("again: goto again;", False)])
def test_a_label_is_not_the_function_of_its_name(repo, use, is_drawn):
    code = f"int again(void) {{\n  return %d;\n}}\nvoid poll(void) {{\n  {use}\n}}\n"
    assert bool(edges(repo, {}, "poll.c", code)) == is_drawn
