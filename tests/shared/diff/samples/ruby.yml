path: bill.rb
comment: "#"
locals: [total, part, guest, error]
code: |
  class Bill < Base
    RETRIES = 3
    throttle "logins", period: 1.week

    def share(total, people, tip: 5)
      raise ArgumentError, "nobody" if people == 0 && total > 0
      part = (total + tip) / people
      guests.each do |guest|
        charge(guest, part) if guest.pays?
      end
      record(total, people)
      part * 100
    rescue IOError => error
      raise ExportError, error
    end
  end
edits:
  - ["    part =", "    return 0 unless tip\n    part =", "guard came: unless tip"]
  - [" if guest.pays?", "", "conditional went: charge(guest, part) -> charge(guest, part)"]
  - ["charge(guest, part) if guest.pays?", "unless !guest.pays?\n        charge guest, part\n      end"]
  - ["1.week", "1.day", "call changed: 1.week -> 1.day"]
  - ["  throttle", "  before_action :login\n  throttle", "call came: before_action :login"]
  - ["    record(total, people)", "    transaction do\n      record(total, people)\n    end", "call wrapped: transaction do … end"]
  - ["  rescue IOError => error\n    raise ExportError, error\n", "", "handler went: rescue IOError => error"]
  - ["tip: 5", "tip: 0", "default changed: 5 -> 0"]
