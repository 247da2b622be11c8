path: Bill.swift
comment: //
locals: [total, part, guest, owner]
code: |
  import Foundation

  let retries = 3

  struct Bill {
      var fee = 7
      var twice: Int { fee * 2 }

      @MainActor
      func share(_ total: Int, among people: Int) throws -> Int {
          if people == 0 && total > 0 {
              throw BillError.empty("nobody")
          }
          let part = (total + 5) / people
          for guest in guests() {
              if guest.pays { charge(guest, part) }
          }
          do {
              try record(total, people)
          } catch {
              throw ExportError(cause: error)
          }
          guard let owner = find("bill \(part)") else { return 0 }
          reward(owner)
          notify("done")
          return part * 100
      }
  }
edits:
  - ["        let part", "        guard let host, host.isOpen else { return 0 }\n        let part", "guard came: guard let host, host.isOpen else"]
  - ["notify(\"done\")", "if let host { notify(\"done\") }", 'conditional came: notify("done") -> notify("done")']
  - ["if guest.pays { charge(guest, part) }", "guard guest.pays else { continue }\n charge(guest, part)"]
  - ["    @MainActor\n", "", "decorator went: @MainActor"]
  - ["{ fee * 2 }", "{ return fee * 2 }"]
  - ["among people", "between people", "parameter changed: among people: Int -> between people: Int"]
  - ["reward(owner)", "reward(owner, nil)", "argument came: nil"]
  - ["notify(\"done\")", "do { notify(\"done\") } catch { }", "handler came: catch"]
  - ["        reward(", "        defer { close() }\n        reward(", "statement came: defer { … }"]
