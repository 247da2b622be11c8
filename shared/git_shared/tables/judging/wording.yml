# The sentences of a judgement, as inline Markdown.

where: "in {name}"

# What changed, for one edit.
change:
  replaced: "{old} became {new} {where}"
  added: "{new} was added {where}"
  removed: "{old} was removed from {name}"
  comment_replaced: "the comment {where} now reads {new}"
  comment_added: "the comment {new} was added {where}"
  comment_removed: "the comment {old} was removed from {name}"
  renamed: "{old} was renamed {new} {where}"
  moved: "{old} was moved from {origin}"
  nested: "{new} {where} now runs in a different block"
  layout: "the layout of the code {where} changed"
  hidden: "the code {where} changed (not quoted: it may hold a secret)"
  file_added: "{path} was added"
  file_removed: "{path} was deleted"
  file_renamed: "{old} was renamed {new}"
  file_changed: "{path} was changed"
  more_one: ", with one related edit"
  more: ", with {count} related edits"
  others: "{places} and {count} more"

# What still stands, for a MISS.
standing:
  quote: "{code} still stands {where}"
  line: "{code} is unchanged {where}"
  lines: "the cited code is unchanged {where}"
  edited: "the cited code {where} was edited"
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
  rival: "; the edit there answers finding #{n}"
  unrelated: "; the edit there does not appear to answer it"
  lacks_code: "; the recommended {code} was not added"

regression:
  broken:
    what: "{path} no longer parses"
    feedback: "Nothing in this file can run until the syntax is mended, so this is worse than the original fault."
  undefined:
    what: "{name} is still used, but nothing defines or imports it now"
    feedback: "That line will fail when it is compiled or run; define {name} or update the use."
  assertion_removed:
    what: "{old} was removed {where}, and no assertion took its place"
    feedback: "The test now proves less than it did; restore the assertion and make it hold."
  test_skipped:
    what: "a test is now skipped {where}"
    feedback: "Switching a test off hides the fault; turn it back on and make it pass."
  check_removed:
    what: "the check {old} was removed {where}"
    feedback: "No finding asked for that, and the code it protected still runs; put it back."
  unreachable:
    what: "{change}, which leaves unreachable code below it"
    feedback: "Skipping the faulty code also skips what it was there to do; mend it instead."
  hazard:
    what: "{change}, which brings in {hazard}"
    feedback: "This trades one fault for another; redo it without {hazard}."

# Feedback is one sentence on the approach, and one that weighs the facts around it.
approach:
  suggestion: "The suggested change went in as written, so it needs no second review."
  file: "The finding was about {path} as a whole, so nothing more is needed."
  comment_as_advised: "Takes the review's wording, {new}, which settles it."
  comment_corrected: "The misleading {old} is gone."
  comment_covers: "The comment now covers what a reader was missing ({terms})."
  recommended_and_gone: "A direct fix: {old} is gone, and {new} is there as recommended."
  recommended: "Follows the advice, with {new} in {name}."
  recommended_elsewhere: "Follows the advice, with {new}, but in {path} and not at the cited lines."
  removed: "A clean removal: nothing had to be added in its place."
  gone: "Goes to the cause: {old} is gone, not worked around."
  other_route: "Not the code that the review proposed, but it goes at the same fault through {terms}."
  on_topic: "Aimed at the right thing ({terms}), though the review quotes nothing that would prove it complete."
  hidden: "What the finding quotes is gone from {name}; if it held a real secret, rotate that too."
  rewritten: "The cited code in {name} was rewritten outright; the review gives nothing to check the result by."
  unsure: "The code changed at the right place, but little ties the edit to the finding; read it before you rely on it."
  places_left: "Only {done} of {total} places are fixed; the same change is still needed at {places}."
  one_place_left: "Only one of {total} places is fixed; the same change is still needed at {places}."
  steps_left: "Part of the request is still open: {steps}."
  groundwork: "Half the job: the shared code exists, but the cited code does not use it, so there is now one more copy."
  concern:
    spelling: "Corrects the wording and nothing else."
    naming: "{name} reads better with the new name."
    layout: "Only the layout of {name} changed, so it is safe."
    moving: "Rearranges {name} instead of rewriting it, which keeps the risk low."
    removal: "{name} is shorter for it."
    reuse: "{name} now has less code of its own to keep in step."
    test: "Puts the case under test in {name}, where a later change will trip over it."
    guard: "Sound: {name} now tests the value before relying on it."
    errors: "A failure in {name} no longer passes unseen."
    logging: "{name} now leaves a trace to debug from."
    exposure: "Less of the sensitive value now leaves {name}."
    awaiting: "{name} now waits for the result, so a failure surfaces there."
    index: "Adds the index; on a large table, mind the lock while it builds."
    release: "{name} now gives the resource back."
    injection: "Sound: {name} now keeps the input apart from the code that it goes into."
    concurrency: "{name} now synchronises the access; that only helps if every other path does too."
    batching: "{name} now fetches in bulk instead of row by row."
    caching: "{name} now keeps the result instead of working it out again."
    bound: "{name} now has a limit, so a large or slow input cannot run away with it."
    constant: "The bare value is out of {name}, so it can be changed in one place."
    value: "Changes the value as asked; whether the new one suits cannot be seen from the code."
    boundary: "Corrects the condition itself in {name} instead of compensating further on."
    access: "{name} now looks at who is asking."
    typing: "The type now says more, so a checker can catch misuse of {name}."
merit:
  small: "it takes only {lines}"
  thorough: "the same code is nowhere else in the file"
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
  check_added: "the check {new} was added {where}"
  tested_correction: "{change}, with a new test at {place}"
