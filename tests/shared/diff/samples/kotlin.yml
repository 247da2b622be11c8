path: Bill.kt
comment: //
locals: [total, each, guest, error]
code: |
  package shop

  const val RETRIES = 3

  class Bill(private val fee: Int = 7) {
      fun twice(): Int = fee * 2

      @Audited
      fun share(total: Int, people: Int): Int {
          if (people == 0 && total > 0) {
              throw IllegalArgumentException("nobody")
          }
          val each = (total + 5) / people
          for (guest in guests()) {
              if (guest.pays) charge(guest, each)
          }
          try {
              record(total, people)
          } catch (error: IOException) {
              throw ExportError(error)
          }
          val owner = find("bill $each")
          when (owner) {
              is Member -> reward(owner)
              else -> notify("done")
          }
          return each * 100
      }
  }
edits:
  - ["$each\")", "$each\") ?: return 0", "guard came: owner == null"]
  - ["        val each", "        require(total < LIMIT)\n        val each", "guard came: require(total < LIMIT)"]
  - ["if (guest.pays) charge", "charge", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["if (guest.pays) charge(guest, each)", "if (guest.pays) {\n charge(guest, each)\n }"]
  - ["    @Audited\n", "", "decorator went: @Audited"]
  - [" = fee * 2", " {\n return fee * 2\n }"]
  - ["            else ->", "            is Staff -> waive()\n            else ->", "branch came: is Staff ->"]
  - ["record(", "store?.save(", "call changed: record(total, people) -> store?.save(total, people)"]
  - ["people: Int)", "people: Int = 1)", "default came: 1"]
  - ["reward(owner)", "reward(owner, twice = true)", "argument came: twice = true"]
