path: bill.go
comment: //
locals: [total, each, guest]
code: |
  package bill

  const Retries = 3

  func Share(total int, people int) (int, error) {
  	if people == 0 && total > 0 {
  		return 0, errors.New("nobody")
  	}
  	each := (total + 5) / people
  	for _, guest := range guests() {
  		if guest.Pays {
  			charge(guest, each)
  		}
  	}
  	record(total, people)
  	notify(Note{Text: "done", Urgent: false})
  	switch each {
  	case 1:
  		warn("little")
  	}
  	return each * 100, nil
  }
edits:
  - ["\teach :=", "\tif total < 0 {\n\t\tpanic(total)\n\t}\n\teach :=", "guard came: if total < 0"]
  - ["if guest.Pays {\n\t\t\tcharge(guest, each)\n\t\t}", "charge(guest, each)", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["record(total, people)", "if err := record(total, people); err != nil {\n\t\treturn 0, err\n\t}", "guard came: if err := record(total, people); err != nil", "assignment wrapped: record(total, people) -> err := record(total, people)"]
  - ["Urgent: false", "Urgent: false, Retry: 2", "entry came: Retry: 2"]
  - ["notify(", "mail.Send(", 'call changed: notify(Note{Text: "done", Urgent: false}) -> mail.Send(Note{Text: "done", Urgent: false})']
  - ["\tcase 1:", "\tcase 0:\n\t\tskip()\n\tcase 1:", "branch came: case 0:"]
  - ["\t\t}\n\t}\n\trecord(total, people)", "\t\t}\n\t\trecord(total, people)\n\t}", "move changed: record(total, people) -> record(total, people)"]
  - ["people int)", "people int, tip int)", "parameter came: tip int"]
  - ["\teach :=", "\tdefer unlock()\n\teach :=", "call came: defer unlock()"]
