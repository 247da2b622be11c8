- path: Sources/Shop/Bill.swift
  code: |
    import Foundation
    @MainActor
    public final class Bill: Paper, Payable {
        public var total: Int? = nil
        var twice: Int { 2 * rate.of(total) }
        init(total: Int) {}
        override public func pay(_ parts: Int..., to guest: Guest) async throws -> Int {
            defer { close() }
            let title = names[0] as? String ?? ""
            for part in parts { try await guest.account?.charge(part) }
            return Ledger(title).sum
        }
    }
    public extension Bill {
        func show() {}
        private func hide() {}
    }
  symbols:
    - '@MainActor public class Bill Paper Payable .total'
    - 'method Bill/twice: Int'
    - 'method Bill/init(total: Int)'
    - 'public override method Bill/pay(_ parts: Int..., to guest: Guest) -> Int'
    - public method Bill/show()
    - method Bill/hide()
  imports: [Foundation]
  calls: [rate.of, close, guest.account.charge, Ledger]
  smells: [await_in_loop charge]
- path: Sources/App/routes.swift
  code: |
    import Vapor
    func routes(_ app: Application) {
        app.get("bills", ":id") { req in req.parameters.get("id") }
        let admin = app.grouped("v1", "admin")
        admin.post(use: create)
    }
  routes: ['GET /bills/:id', POST /v1/admin]
- path: ShopTests/Bills.swift
  code: |
    func testPays() {}
    @Test func refunds() {}
  cases: [testPays, refunds]
  role: [test]
- path: Package.swift
  code: |
    let all = [
        .package(url: "https://example.com/vapor.git", from: "4.0.0"),
        // .package(url: "https://example.com/old.git", from: "1.0.0"),
        .package(path: "../Core"),
    ]
  dependencies: [vapor 4.0.0 private, Core private]
- {path: Podfile, code: "pod 'Alamofire', '~> 5.0'\n", dependencies: [Alamofire ~> 5.0]}
