# What a template leaves for its author to fill in. Patterns ignore case.

# A whole line, less its bullet, number or empty checkbox. Any one of these makes it a placeholder.
placeholders:
  - '^#?$'
  - '^(?:x{2,}|[〇○◯●×△]{2,}|\.{3,}|…+|todo|tbd|replace me|hoge|foo)\W*$'
  - '^(?:change|step|item|point|変更点?|手順|項目) ?(?:\d|(?-i:[A-C]))$|^test (?-i:[A-C])$'
  - '^[\w ]{1,40} (?:goes|go) here\W*$'
  - '^(?:please )?(?:describe|enter|insert|put|write|type|explain) [\w ]{0,60}\bhere\W*$'
  - '^(?:please )?(?:replace|delete|remove) this (?:paragraph|text|line|sentence|placeholder)\b.{0,40}\b(?:with|and)\b'
  # In brackets, unless it is a link, an alert or a word to a bot, as `[skip ci]` is.
  - '^[*_]*(?:[\[(（【]|\{\{?|<(?=\w+,? [\w ,]+>))[^\[\]()<>]*(?:\b(?:describe|description|summary|here|insert|enter|provide|explain|list|fill|replace|your|todo|tbd|(?:change|step) \d)\b|記入|記載|入力|ここに)[^\[\]()<>]*(?:[\])）】>]|\}\}?)[*_]*$'
  - '^[\w ]{1,60} \[(?:replace me|todo|tbd|\.{3})\]\W*$'
# A heading that stands for the pull request's title, which has a field of its own.
title: '^#{1,3} +(?:[<\[{(（【]+[\w ,/-]{0,40}(?:\btitle\b|\bname\b|タイトル)[\w ,/-]{0,40}[>\]})）】]+|[\w ]{0,20}title (?:goes )?here)\s*$'

# A line that stays, whatever stands before it: a label and its value, an issue, a word to a bot,
# a row, a rule, a link's definition, a picture or HTML.
fields:
  - '^[*_]*(?!(?:for )?_*examples?\b|e\.g\b|例|note\b)[^\s:：.?]+(?: [^\s:：.?]+){0,3}[:：](?!//)[^.?。]{0,60}$'
  - '^(?:\S+ ){0,4}\S*#[1-9]\d*\b|^(?:/[a-z]|@[\w/-]+(?: +@[\w/-]+)*$|cc\b|\[[\w -]+\]$|[|<]|!\[|\[[^\]]+\]: |[-*_=]{3,}$)'
# A paragraph that stays: it has a link, a warning, the terms of contributing, a command to run, or a heading's look.
notices:
  - '://|\]\([^)]|^> \[!|^\W*(?:important|warning|caution|note)\b|\bby (?:submitting|opening|contributing)\b'
  - '\bI (?:\w+ )?(?:confirm|agree|certify|acknowledge|declare|have|understand)\b|\b(?:licen[sc]e[ds]?|(?-i:CLA|DCO))\b|同意'
  - '^[-*\d. ]*(?:run )?`|^\*\*[^*]+\*\* [*_]*\('
# Neither stays if it only asks for text or shows a sample.
request: '^\W*(?:note\W+)?(?:please )?(?:briefly )?(?:describe|explain|summari[sz]e|provide|include|list|link|add|e\.g|for example)\b(?![*_]*:$)|^\W*(?:what|why|how)\b[^.]*\?|記載|記入|記述'

# At the end of a line, after a closing keyword or a label: the place for the issue's number.
number: '#(?:x+|n+|_+|\?+|0+|\.{3}|issue(?:[ _-]?(?:number|num|no|nr|id))?|number|id|(?:issue ?)?番号| ?[(\[<{（][^()\[\]<>{}\n]*[)\]>}）])?(?: +\([^()\n]*\))?'
label: '\b(?:issues?|tickets?)(?: number)?|イシュー|チケット|issue番号'
