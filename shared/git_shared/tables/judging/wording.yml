# The sentences of a judgement, as inline Markdown.

where:
  definition: "in {name} ({place})"
  file: "at {place}"

# What changed, for one edit.
change:
  replaced: "{old} became {new} {where}"
  added: "{new} was added {where}"
  removed: "{old} was removed {where}"
  comment_replaced: "the comment {where} now reads {new}"
  comment_added: "the comment {new} was added {where}"
  comment_removed: "the comment {old} was removed {where}"
  renamed: "{old} was renamed {new} {where}"
  moved: "{old} moved from {origin} to {place}"
  nested: "{new} {where} now runs in a different block"
  layout: "the layout of the code {where} changed"
  hidden: "the code {where} changed (not quoted: it may hold a secret)"
  file_added: "{path} was added"
  file_removed: "{path} was deleted"
  file_renamed: "{old} was renamed {new}"
  file_changed: "{path} was changed"
  more_one: ", with a related edit at {places}"
  more: ", with related edits at {places}"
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
  comment: "; only a comment changed, at {place}"
  excuse: "; {new} at {place} puts the fault off or hides it"
  unused: "; {new} was added at {place}, but nothing runs it"
  import: "; only an import changed, at {place}"
  aside: "; the edit at {place} is to a test or a document, not to this code"
  rival: "; the edit at {place} answers finding #{n}"
  unrelated: "; the edit at {place} shows nothing of what the finding describes"
  lacks_code: "; the recommended {code} was not added"
  lacks_concern: "; the finding calls for {noun}, and none was found there"

regression:
  broken:
    what: "{path} no longer parses, from about line {line}"
    feedback: "Nothing in this file can run until the syntax is mended, so this is worse than the original fault."
  undefined:
    what: "{name} is used at {place}, but nothing defines or imports it now"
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
  hazard:
    what: "{change}, which brings in {hazard}"
    feedback: "This trades one fault for another; redo it without {hazard}."

# Feedback is one sentence on the approach, and one on what stands out.
approach:
  suggestion: "The suggested change was applied as written, so there is nothing to review again."
  recommended_and_gone: "A direct fix: {old} is gone and the recommended {new} does its job."
  recommended: "Follows the review's advice ({new}) at the place that it concerns."
  recommended_elsewhere: "Follows the review's advice ({new}), though in {path} and not at the cited lines."
  removed: "Deleting the code is the simplest answer, and leaves nothing to maintain."
  other_route: "Takes another route than the recommended {new}, but the edit does go to the fault."
  gone: "Goes to the cause: {old} is gone, not worked around."
  concern: "The right kind of fix: the finding calls for {noun}, and {name} now has one."
  comment: "The comment now speaks to the point that the review raised."
  words: "The edit is on the finding's subject ({words}), though nothing quoted in the review can confirm it."
  unsure: "The cited code changed, but nothing ties the edit to the finding; read it before trusting this verdict."
  places_left: "Only {done} of {total} places are fixed; the same change is still needed at {places}."
  one_place_left: "Only {done} of {total} places is fixed; the same change is still needed at {places}."
  steps_left: "Part of the request is still open: {steps}."
  groundwork: "Half the job: the shared code exists, but the cited code does not use it, so there is now one more copy."
  this_code: "this code"
remark:
  oversized: "{lines} new lines are a lot for a fault in {cited}; a smaller change would be easier to trust."
  excuse: "It leaves {new} behind at {place}, so the author does not think it finished."
  leftovers: "The same {code} remains at {places}, which the review did not cite."
  tested: "A test at {place} keeps it fixed."
  untested: "No test came with it, so nothing would catch its return."
  small: "It takes {lines}, no more than the problem needs."
lines:
  one: "one line"
  many: "{count} lines"

proactive:
  hazard_removed: "{change}, which does away with {hazard}"
  check_added: "the check {new} was added {where}"
  tested_correction: "{change}, with a new test at {place}"
