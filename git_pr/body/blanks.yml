# What a template leaves for its author to fill in. Patterns ignore case.

# A whole line, less its bullet, number or empty checkbox. Any one of these makes it a placeholder.
placeholders:
  - '^#?$'
  - '^(?:x{2,}|[〇○◯●×△]{2,}|\.{3,}|…+|todo|tbd|replace me|hoge|foo)\W*$'
  - '^(?:change|step|item|point|変更点?|手順|項目) ?\d$|^test (?-i:[A-C])$'
  - '^[\w ]{1,40} (?:goes|go) here\W*$'
  - '^(?:please )?(?:describe|enter|insert|put|write|type|explain) [\w ]{0,60}\bhere\W*$'
  # One sentence that only says what to write there.
  - '^[*_]*(?:an? |one or two )(?:(?:few|brief|short|clear|concise|and|quick|detailed|high-level),? )*(?:sentences?|words|description|summary|overview|explanation) (?:of|describing|about|explaining|on|summari[sz]ing) [^.:`\[<]*\.?[*_]*$'
  - '^[*_]*(?:please )?(?:briefly )?(?:describe|summari[sz]e|(?:provide|include|give|write|add) an? (?:\w+ ){0,3}(?:description|summary|overview)) [^.:`\[<]*\b(?:changes?|pull request|pr)\b[^.:`\[<]*\.?[*_]*$'
  - '^ここに.{0,30}(?:記入|記載|入力|書).{0,10}$'
  # In brackets, unless it is a link, an alert or a word to a bot, as `[skip ci]` is.
  - '^[*_]*(?:[\[(（【]|\{\{?|<(?=\w+ [\w ]+>))[^\[\]()<>]*(?:\b(?:describe|description|summary|here|insert|enter|provide|explain|list|fill|replace|your|todo|tbd|(?:change|step) \d)\b|記入|記載|入力|ここに)[^\[\]()<>]*(?:[\])）】>]|\}\}?)[*_]*$'
  - '^[\w ]{1,60} \[(?:replace me|todo|tbd|\.{3})\]\W*$'

# A line that would read as the author's own statement, or that asks for what is now written there.
samples:
  - '\b(?:feature|scenario|component|module|browsers?|function|file|class|page|case) (?-i:[XYZ]\b|A, B\b)|\b(?:foo(?:bar)?|lorem ipsum)\b|(?-i:\b(?:AAA|XXX?|XYZ)\b)'
  - '^[\w /,]{1,80}(?:\.{3}|…)$'
  - '^(?:for )?(?:examples?:$|e\.g\.)'
  - '^[*_]*(?:please )?(?:briefly )?(?:describe|explain|summari[sz]e|replace (?:me|this)) (?!.*(?:http|\]\())'
  - '^([*_])\w[^*_]*\?\1$'
# With its bullet: an item that is plain words, and no label, question or link.
items: ['^[-*] [a-z][\w ,.]*$']

# At the end of a line, after a closing keyword or a label: the place for the issue's number.
number: '#(?:x+|n+|_+|\?+|0+|\.{3}|issue(?:[ _-]?(?:number|num|no|id))?|number|id|(?:issue ?)?番号| ?[(\[<{（][^()\[\]<>{}\n]*[)\]>}）])?(?: +\([^()\n]*\))?'
label: '\b(?:issues?|tickets?)(?: number)?|イシュー|チケット|issue番号'
