# The sentences of a judgement, as inline Markdown. `where` and `name` are a function or a file.

# What changed, for one edit.
change:
  replaced: "{old} became {new} in {where}"
  added: "{new} was added in {where}"
  rewritten: "{old} gave way to other code in {where}"
  removed: "{old} was removed from {where}"
  comment_replaced: "the comment in {where} now reads {new}"
  comment_added: "the comment {new} was added in {where}"
  comment_removed: "the comment {old} was removed from {where}"
  renamed: "{old} was renamed {new} in {where}"
  moved: "{old} was moved from {origin}"
  nested: "{new} in {where} now runs in a different block"
  layout: "the layout of the code in {where} changed"
  hidden: "the code in {where} changed (not quoted: it may hold a secret)"
  file_added: "{path} was added"
  file_removed: "{path} was deleted"
  file_renamed: "{old} was renamed {new}"
  file_changed: "{path} was changed"
  more_one: ", with one related edit"
  more: ", with {count} related edits"
  others: "{places} and {count} more"

# What still stands, for a MISS.
standing:
  quote: "{code} still stands in {where}"
  line: "{code} is unchanged in {where}"
  lines: "the cited code is unchanged in {where}"
  edited: "the cited code in {where} was edited"
  file: "{path} is unchanged"
  file_edited: "no edit to {path} answers this"
  not_found: "no file in the reviewed commit matches {path}, and no edit answers this"
  nowhere: "no edit matches what the finding describes"
  no_edits: "no code has changed since the review"
instead:
  layout: "; it was only reformatted"
  rename: "; {old} was only renamed {new}"
  move: "; it was only moved"
  file: "; the file was only renamed"
  comment: "; only a comment changed"
  excuse: "; {new} only puts the fault off or hides it"
  unused: "; {new} was added, but nothing runs it"
  import: "; only an import changed"
  aside: "; only a test, a document or a message changed"
  rival: "; the nearest edit answers finding #{n}"
  unrelated: "; the nearest edit does not appear to answer it"
  lacks_code: "; the recommended {code} was not added"
to_do:
  suggestion: "Still to do: apply the suggestion, or say why not."
  steps: "Still to do: {steps}."
  all: "Still to do: fix it, or say why not."

regression:
  broken:
    what: "{path} no longer parses"
    feedback: "Nothing in this file can run until the syntax is mended, so this is worse than the original fault."
  undefined:
    what: "{name} is still used, but nothing defines or imports it now"
    feedback: "That line will fail when it is compiled or run; define {name} or update the use."
  assertion_removed:
    what: "{old} was removed from {where}, and no assertion took its place"
    feedback: "The test now proves less than it did; restore the assertion and make it hold."
  test_skipped:
    what: "a test is now skipped in {where}"
    feedback: "Switching a test off hides the fault; turn it back on and make it pass."
  check_removed:
    what: "the check {old} was removed from {where}"
    feedback: "No finding asked for that, and the code it protected still runs; put it back."
  condition_dropped:
    what: "the condition {old} was dropped from {where}"
    feedback: "No finding asked for that, and nothing tests it now; put it back."
  condition_inverted:
    what: "the condition {old} in {where} was turned around"
    feedback: "No finding asked for that; restore it."
  statement_dropped:
    what: "{old} was removed from {where}"
    feedback: "No finding asked for that, and nothing took its place; put it back."
  error_hidden:
    what: "{old} is gone from {where}, which now goes on as if nothing had failed"
    feedback: "No finding asked for that; report the failure again."
  part_dropped:
    what: "{old} was dropped from the changed code in {where}"
    feedback: "No finding asked to lose it; put it back."
  value_ignored:
    what: "{name} is no longer used in {where}"
    feedback: "What it holds is now ignored, and no finding asked for that; use it again."
  value_swapped:
    what: "the changed code in {where} takes {name} in place of {old}"
    feedback: "No finding asked for another value; use {old} again."
  released_early:
    what: "{old} now runs in {where} while {name} is still needed"
    feedback: "Release it after its last use, or defer that."
  never_unlocked:
    what: "{old} was added in {where}, and a path leaves without unlocking"
    feedback: "The next caller will wait for ever; unlock on every path."
  never_set:
    what: "{old} is gone from {where}, and nothing there sets {name} now"
    feedback: "The new value is worked out and never stored; assign it to {name}."
  wiped:
    what: "{old} now runs on every call of {where}, before one entry is added"
    feedback: "Each call loses the earlier entries; set {name} only once."
  twinned:
    what: "{old} in {where} now takes the same value as {name}"
    feedback: "The two differed before, and no finding asked for that; restore the difference."
  out_of_scope:
    what: "{name} is now used in {where} where nothing has defined it"
    feedback: "That line will fail when it is compiled or run; define {name} first, in the same block."
  release_skipped:
    what: "{old} was added in {where}, and leaves before {name}"
    feedback: "That path keeps what it took; release it there too."
  caller_arguments:
    what: "the parameters of {name} changed, and its call at {place} was left as it was"
    feedback: "That call no longer fits; update it."
  caller_result:
    what: "{name} now returns another shape, and its call at {place} was left as it was"
    feedback: "That caller still expects the old result; update it."
  unreachable:
    what: "{change}, which leaves unreachable code below it"
    feedback: "Skipping the faulty code also skips what it was there to do; mend it instead."
  hazard:
    what: "{change}, which brings in {hazard}"
    feedback: "This trades one fault for another; redo it without {hazard}."

# What a PARTIAL leaves.
approach:
  places_left: "Only {done} of {total} places are fixed; the same change is still needed at {places}."
  one_place_left: "Only one of {total} places is fixed; the same change is still needed at {places}."
  steps_left: "Part of the request is still open: {steps}."
  steps_hidden: "Part of the request is still open (not quoted: it may hold a secret)."
  groundwork: "The shared code exists, but the cited code does not use it yet; call it from there."

# What a requirement saw. Each says only that, and if it falls short, what is still to do.
shown:
  suggestion: "The suggested change went in as written."
  recommended: "Follows the advice, with {code} in {name}."
  gone: "Goes to the cause: {code} is gone."
  guard: "The check {code} tests the value in question before it is used."
  fallback: "{code} allows for the absent value."
  unforced: "{code}, which could stop the program, is gone."
  handled: "{code} now deals with the failure."
  always_runs: "{code} now runs even if the cited code throws."
  passed_on: "{code} now passes the error on."
  release: "{code} gives it back, and no return or throw in {name} comes first."
  enclosed: "{code} now covers the cited code."
  kept_apart: "No longer writes {code} raw into the text."
  on_topic: "Aimed at the right thing ({code}), though the syntax cannot show that it is enough."
  from_afar: "The cited code relies on {code}, and this changes it; the syntax cannot show that this mends it."
  reworked: "The cited logic now reads {code}; the syntax cannot show that this mends it."
  cut: "{code} is gone; the syntax cannot show that this mends it."
  changed: "The code in question was changed in {name}; the syntax cannot show that this mends it."
  hidden: "The code in question was changed (not quoted); if it held a real secret, rotate that too."
  concern: "The edit to {name} is {kind}, as asked."
open:
  recommended: "The recommended {code} is not there, and the edit cannot be shown to do the same; use it, or check this by hand."
  stands: "{code} still stands, and the edit cannot be shown to make it safe; change it, or check this by hand."
  handled: "{code} is new, but the finding is not about an error; check this by hand."
  release: "Nothing new closes or releases it; do that on every path, or check this by hand."
  still_raw: "{code} is still written raw into the text; escape it, or pass it apart."
  from_afar: "The cited code relies on {code}, which changed, but that cannot be shown to mend it; check this by hand."
  beside: "The edit is near the cited code, but cannot be shown to affect it; check this by hand."
  slight: "The cited logic is as it was, and what changed around it cannot be tied to the finding; check this by hand."
  hidden: "The edit cannot be shown to do what was asked (not quoted: it may hold a secret); check this by hand."
doubted:
  mispaired: "{code} does not take {other}, as the cited code does; check this by hand."
  same: "The code is spelled differently, but does what it did; check this by hand."
  unused: "{code} is new, and no use of it was found; put it to use, or check this by hand."
  like_place: "{code} is as it was, and may need the same change; check this by hand."
  hidden: "The finding does not account for all of the edit (not quoted: it may hold a secret); check this by hand."
flawed:
  suggestion_differs: "It has {other} where the review has {code}, and cannot be shown to mean the same; follow the review, or check this by hand."
  suggestion_omits: "It follows the suggestion but leaves out {code}; put that in."
  suggestion_adds: "It has {other}, which the suggestion does not; take that out, or check this by hand."
  result_dropped: "{code} is there, but nothing uses its result; use it where the old value is used."
  too_late: "{code} comes only after {other}; move it above."
  misplaced: "{code} went into another statement, and the cited {other} is unchanged; change that one."
  still_forced: "{code} can still stop the program; handle the absent value."
  left_beside: "{code} is still as it was; it needs the same change."
  not_all_added: "Part of the request is still open: {code}."
  not_all_treated: "{other} was dealt with, but {code} was not; it needs the same change."
  guard_other_name: "{code} does not test {other}, which is what can be wrong; test that."
  guard_late: "{code} does not run before {other}, which it should protect; move it above."
  too_early: "{code} runs before {other}, whose work it should complete; move it below."
  skipped: "{code} stops the crash by leaving out {other}, and tells no one; make the value instead."
  guard_idle: "{code} does not stop the cited code from running; leave, or mend the value."
  guard_inverted: "{code} is the wrong way round: {other} runs in just the case to be kept out; invert it."
  guard_off_by_one: "{code} lets an index past the end reach {other}; exclude that too."
  not_covered: "{code} stands outside the new handler's reach; move it inside."
  swallowed: "{code} hides the error and tells no one; report it, or remove its cause."
  masked: "{code} catches the failure, but its cause is as it was; mend that."
  not_passed_on: "{code} keeps the error from the caller; pass it on."
  release_other_name: "{code} does not give back {other}, which the cited code takes; release that."
  path_leaks: "{code} can be reached without {other}; release it on every path."
  left_outside: "{code} is not covered by {other}; bring it inside."
  lock_private: "Each call makes a {other} of its own, so {code} keeps nobody out; use a shared one."
  hidden: "The fix falls short of what was asked (not quoted: it may hold a secret); compare it with the finding."
# The sort of change that each concern calls for.
kind:
  comment: "to its comments or documents"
  spelling: "to its wording"
  naming: "a change of name"
  layout: "to its layout"
  moving: "a rearrangement"
  todo: "to a note or a suppression"
  import: "to its imports"
  definition: "a new definition"
  removal: "a removal"
  reuse: "a cut in its own code"
  test: "a test"
  guard: "a check"
  errors: "about handling errors"
  logging: "about logging"
  exposure: "about what is exposed"
  awaiting: "about waiting for the result"
  index: "about an index"
  release: "about giving a resource back"
  injection: "about keeping input apart"
  concurrency: "about synchronising"
  batching: "about fetching in bulk"
  caching: "about keeping a result"
  bound: "about a limit"
  constant: "about taking a bare value out"
  value: "a change of value"
  boundary: "to a bound or a condition"
  access: "about who may do it"
  typing: "to its types"
  padding: "about white space in the value"
  zones: "about time zones"
  copying: "about working on a copy"
  letter_case: "about letter case"
  precision: "about rounding"
  ordering: "about order"
merit:
  small: "it takes only {lines}"
  thorough: "the faulty code is nowhere else in the file"
  tested: "a test at {place} covers it"
flaw:
  oversized: "{lines} changed lines are a lot for a fault in {cited}"
  excuse: "it leaves {new} behind"
  leftovers: "the same code remains at {places}, which the review did not cite"
  untested: "no test came with this Must Fix"
balance: "{merits}, but {flaws}"
lines:
  one: "one line"
  many: "{count} lines"

proactive:
  hazard_removed: "{change}, which does away with {hazard}"
  check_added: "the check {new} was added in {where}"
  tested_correction: "{change}, with a new test at {place}"
