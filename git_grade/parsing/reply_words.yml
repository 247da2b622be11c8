# The words by which comments, replies and a skip's reason are weighed.
# Letter case and punctuation do not matter: "won't" is written "won t".

fixes_headings: [review fixes applied, review fixes resolution checklist]

# Dispositions, as a heading, a column or a tag of the fixes comment.
fixed: [
  fixed, done, addressed, resolved, applied, implemented, completed, corrected,
  修正済み, 対応済み, 修正しました, 対応しました, 直しました,
]
skipped: [
  skipped, skip, skipping, unresolved, deferred, intentionally deferred, postponed, declined, rejected,
  not applicable, n a, not fixed, unfixed, not addressed, unaddressed, not done, not resolved,
  not applied, won t fix, wont fix, wontfix, will not fix, "no change", not changed, failed,
  見送り, 未対応, 対応しません, 対応不要, 対象外,
]
disposition_filler: [with, reason, reasons, partially, partly, already, auto, as, and, items, findings]
disposition_columns: [disposition, status, resolution, outcome, result, state]
reason_columns: [reason, why, detail, details, note, notes, justification, rationale, comment]
# An entry that opens with one of these may speak of a whole category: "All nitpicks".
everything: [all, everything, the rest, remaining, すべて, 全て]

# A reply that opens with one of these says that a change was made.
changed: [
  added, changed, dropped, extracted, moved, refactored, removed, renamed, replaced, reverted,
  reworded, rewrote, switched, updated,
]
# A reply with one of these promises a change. Regular expressions, on its words in lower case.
promises:
  - '(?<!this )(?<!that )(?<!it )(?<!which )\b(will|ll|going to|gonna|let me) (\w+ly |also |just )?(fix|do|address|update|change|add|remove|drop|rename|move|switch|use|handle|refactor|push|take care|look|sort|make)\b'
  - '^(\w+ ){0,3}?(i m on it|working on it|fixing)\b|^((good catch|ok|yes|thanks) )?on it\b'
  - '(修正|対応|変更|追加|削除)(いた)?します|直します'
# With one of these, the promise puts the work off: it is a skip.
elsewhere: [
  later, someday, sometime, eventually, next time, next sprint, next release, future, follow up,
  followup, another pr, separate pr, next pr, separately, backlog, after merge, after merging,
  after this, out of scope, 後で, あとで, 後日, 今度, いつか, 別途, 別, 次,
]
# A reply with one of these gives a reason for leaving the code as it is.
declining: [
  intentional, intentionally, intended, deliberate, deliberately, by design, on purpose, disagree,
  keep, keeping, leave, leaving, as is, already, can t, cannot, won t, don t, doesn t, isn t, never,
  false positive, 意図的, 仕様, このまま,
]

# These put the work off or wave it away. They are no reason by themselves.
excuses: [
  later, someday, sometime, eventually, soon, tomorrow, next time, next week, next sprint, future,
  follow up, followup, another pr, separate pr, next pr, for now, not now, not yet, todo, tbd, backlog,
  will do, will fix, ll fix, ll do, "no time", have time, out of time, more time,
  enough time, busy, lazy, effort, too much work, too hard, feel like, bother,
  bothered, forgot, whatever, meh, don t care, don t want, not important, not a big deal, not worth,
  low priority, good enough, it s fine, works for me, works on my machine, not needed, unnecessary,
  not necessary, out of scope, trust me,
  後で, あとで, 後日, 今度, いつか, 時間, 面倒, 別途,
]
# Beside an excuse, a reason must name a cause or say much more.
causes: [
  because, since, as the, due to, so that, requires, require, required by, needs, depends, dependent,
  dependency,
  blocked, blocks, waiting, until, once, break, breaks, breaking, broke, conflicts, incompatible,
  already, only, never, always, guarantees, guaranteed, replaced, removed, deprecated, generated,
  pre existing, existing, predates, untouched, owned by, belongs, upstream, migration,
  ため, ので, 必要, 依存,
]
least_words_in_a_reason: 3
least_words_beside_a_cause: 2
least_words_beside_an_excuse: 5

empty_words: [
  a, an, the, this, that, these, those, it, its, i, we, you, me, my, our, s, t, ll, m, d, ve, re, is, are,
  was, were, be, been, am, do, does, did, don, didn, will, would, can, could, should, may, might, have,
  has, had, get, got, to, of, in, "on", at, for, with, by, from, as, and, or, but, so, if, when, then,
  not, "no", "yes", just, really, very, too, more, some, any, all, much, maybe, probably, now, here, there,
  one, ok, okay, fine, sorry, thanks, please, fix, handle, address, look, into, deal, come, back, pr,
  thing, things, stuff, think, want, need, right, anyway, minor, nit, reason, reasons, say, said, enough, other, around,
  します, です, ます, 対応,
]

# A sentence that opens or ends with one of these, and asks for nothing, is praise or small talk.
praise: [
  lgtm, looks good, look good, looking good, looks great, looks fine, looks right, looks correct, ship it,
  approved, approve, approving, nice, nicely, great, good, neat, cool, awesome, excellent, perfect, lovely,
  love, like this, like the, shipit, like how, like that, beautiful, brilliant, clever, elegant, well done, kudos,
  thanks, thank you, thx, much better, much cleaner, much clearer, much nicer, much simpler, makes sense,
  til, curious, wondering, agreed, ack, "no concerns", "no objections", like it, well spotted,
  clean solution, clean fix, clean approach, solid, is thorough, are thorough, is clean, is clear,
  pass for me, works for me, reads well,
  いいですね, 良いですね, 良いと思います, いいと思います, 良さそう, よさそう, ありがとう, 素晴らしい, なるほど,
]
# The same, but only at the start: "Make it readable" asks for something.
opening_praise: [
  readable, cleaner, clearer, nicer, tidy, easy to read, easy to follow, easier to read,
  easier to follow, well tested, well written, well structured, well named, well documented,
  clean implementation, clean refactor, interesting, did not know, didn t know, learned,
]
praise_openers: [
  this, that, it, is, s, a, an, i, just, really, very, so, such, oh, wow, overall, all, everything,
  otherwise, already, now, ve, have, has, been, was, change, changes, code, ok, much, more,
  looks, way,
]
requests: [
  but, however, though, although, except, should, must, need, needs, please, consider, could, would,
  maybe, instead, missing, nit, not, isn t, doesn t, candidate, if you, to add, to have, ただ, ください, ましょう,
  leaks, crashes, fails, breaks, throws, panics, wrong, broken, never, forgot,
]
# A question that opens with one of these is a request, unless it only asks to be told something.
polite_requests: [
  can you, could you, would you, can we, could we, shall we, please, mind, how about, why not,
  shouldn t, maybe, perhaps, let s,
]
explaining: [explain, clarify, elaborate, tell me, remind me, help me understand, walk me, confirm]

# A rejection made of only these, and of empty words, points at the other comments.
pointers: [
  see, comments, comment, inline, in line, above, below, notes, feedback, remarks, threads, review, left,
  also, few, couple, several, two, three, issues, items, points, details, changes, requested, requesting,
  request, needs, needed, work, ready, yet, before, merge, merging, first, per, noted, mentioned, line,
  lines, diff, code, resolve, addressed, addressing, fixed, fixes, fixing, check, them, take, close,
  almost, mostly, good, looks, overall, nits, suggestions, blocking, must, read, refer, flagged, marked,
  raised, listed, pointed out, highlighted, specifics, detail, specific, concerns, findings, problems,
  コメント, インライン, 参照, 確認, 指摘, を, ご, して, ください, お願いします,
]
