- path: src/main/kotlin/shop/Bill.kt
  tree: {src/main/java/shop/money/Rate.java: ''}
  code: |
    package shop
    import shop.money.Rate
    import shop.Other as Spare
    import runtime.getValue

    const val FEE = 7
    @Entity
    data class Bill(val total: Int, private var rate: Rate?) : Paper(FEE), Payable {
        val notes = listOf<String>()
        override fun pay(vararg parts: Int, slot: @Composable () -> Unit): Int? {
            val unused = rate?.of(1)
            val shown = total
            return send("$shown", retry = true, size = 45)
        }
        companion object {
            private fun empty() = 0
        }
    }
    internal interface Payable {
        fun pay(): Int
    }
  symbols:
    - public constant FEE
    - '@Entity public class Bill Paper Payable .total .rate .notes'
    - 'public override method Bill/pay(vararg parts: Int, slot: @Composable () -> Unit): Int?'
    - method Bill/empty()
    - interface Payable
    - 'method Payable/pay(): Int'
  imports: [shop.money.Rate Rate src/main/java/shop/money/Rate.java, shop.Other Spare, runtime.getValue getValue]
  calls: [listOf, rate.of, send]
  smells: [unused_import Spare, unused_variable unused]
- path: Routes.kt
  code: |
    import io.ktor.server.routing.*
    fun Route.bills() {
        route("/bills") {
            get { list() }
            post("{id}") { pay() }
        }
    }
    @RequestMapping("/v2")
    class Bills {
        @PutMapping("/x")
        fun put() {}
    }
  routes: [GET /bills, 'POST /bills/{id}', PUT /v2/x]
- path: app/src/androidTest/BillTest.kt
  code: |
    @Test
    fun `pays in full`() {}
  cases: [pays in full]
  role: [test]
- path: gradle/libs.versions.toml
  code: |
    [versions]
    ok = "4.1"
    [libraries]
    ok = { module = "com.squareup:okhttp", version.ref = "ok" }
    junit = "junit:junit:4.13"
    bom = { group = "a", name = "b" }
    [plugins]
    lint = { id = "org.lint", version = "1" }
  dependencies: ['com.squareup:okhttp 4.1', 'junit:junit 4.13', 'a:b', org.lint 1]
