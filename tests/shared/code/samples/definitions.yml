- path: explain.js
  code: 'module.exports = function explain(sql) { function inner() {} };'
  symbols: [public function explain(sql)]
- path: cart.js
  code: 'module.exports = class Cart { pay() {} };'
  symbols: [public class Cart, public method Cart/pay()]
- path: sums.js
  code: |
    exports.twice = x => x * 2;
    exports.three = (1 + 2);
    module.exports = { half: (x) => x / 2 };
  symbols: [public function twice(x), public function half(x)]
- path: page.js
  code: |
    $(function () { function show() {} $("a").click(function () { function inner() {} }); });
    (() => { function hide() {} })();
    app.get("/", () => { function local() {} });
  symbols: [function show(), function hide()]
- path: Cart.vue
  code: |
    <script>
    export default { watch: { total: { handler() {} } }, methods: { pay: function () {} } };
    </script>
  symbols: [method watch/total, function pay()]
- path: State.java
  code: 'enum State { Open { void read() {} }, Shut; void read() {} }'
  symbols: [class State, method Open/void read(), method State/void read()]
- path: State.kt
  code: |
    enum class State {
        Open {
            fun read() {}
        },
    }
  symbols: [public class State, public method Open/read()]
- path: Policy.swift
  code: 'func `default`() {}'
  symbols: [function default()]
- path: kinds.go
  code: |
    package kinds
    const _ = 1
    type shop struct { till interface{ Open() } }
  symbols: [class shop .till]
- path: Dialog.js
  code: |
    function Dialog() {}
    export default inject('user', 'cart')(Dialog);
  symbols: [public function Dialog()]
