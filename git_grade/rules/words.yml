# The words of reviews. Patterns match prose in lower case; line breaks in them are ignored.

# The verb that opens an instruction: a common one, or any word that is followed by its object.
instruction: |-
  ^\W*(?:\w+: |(?:after|before|when|if|on) [^,]{1,40}, )?(?:(?:please|also|then|just) )*
  (?:(?:add|use|replace|change|rename|remove|delete|drop|extract|move|wrap|call|set|make|return|raise|throw|switch|convert|pass|store|cache|export|introduce|derive|combine|update|install|bump|log|check|validate|handle|guard|escape|close|write|document|clamp|filter|restrict|prefer|define|include|apply|reject|reset|clear
  |propagate|keep|open|do|share|bind|restore|re-?throw|re-?raise|forward|save|anchor|permit|await|copy|clone|round|normali[sz]e|resolve|release|flush|cancel|swap|send|freeze|cap|pin|rewrite|simplify|fold|hoist|compute|read|put|give|mark|declare|initiali[sz]e|parse|compare|sort|skip|ensure|verify|assert|rescue|catch|allow|require|enable|disable|register|import|expose|inline|split|merge|show|emit|fetch|load|lock|limit|reuse|narrow|encode|hash|run|create|implement|specify|annotate)\b
  |(?!(?:an|and|any|after|before|because|both|but|each|even|every|for|from|here|how|inside|neither|note|now|once|only|see|since|that|the|then|though|under|unlike|until|what|when|where|while|why|with|without)\b)
  [a-z]{3,}(?<!ing)(?<!ed)(?<!ly)(?<![^s]s) (?:it|them|the|an?|\ue000)(?!['a-z]))

# A sentence with one of these, or with an instruction, recommends the code that it shows.
remedy: |-
  \b(?:fix|should|could(?= be (?:\ue000|simpl|\w+ (?:to|with|in|into|as|using) )| (?:use|just|simply|also|we|you)\b)|consider|suggest(?:ed|ion)?|recommend\w*|instead|must|needs?|missing|lacks?|(?:no|without)(?= \ue000)|please|try|why not|how about|what about|you mean\w?|prefer|better|worth|would (?:help|be|make))\b|(?:^|\ue001|:) ?(?:→|->|=>)
  |ください|べき|ましょう|ほうが|方が|推奨|修正|使[っうい]|追加|変更|してほしい|どうで|必要

# Where the advice starts, in any letter case. A fence above it shows the code as it was.
advice_label: |-
  (?im)^[^\w\n]{0,8}(?:(?:suggested|recommended|proposed|possible) )?(?:fix|recommendation|suggestion|remediation|solution|修正案|推奨)\W{0,3}(?:[:：]|$)

# What a report says about a finding rather than about the code, in any letter case.
bookkeeping: |-
  (?im)^[ >*_-]*(?:severity|priority|confidence|category|source|agents?|(?:flagged|found|confirmed|reported) by|status|effort)\W{0,3}:.*
  |^[ >*_-]*(?:files?|locations?|lines?|issue|problems?|description|impact|risk)[*_]*:|\blines? \d+(?:[-–, ]+\d+)*

# Code that follows one of these is the fault, not the remedy.
fault_before: |-
  (?:instead of|rather than|\bnot|don.t (?:use|call)|avoid|removed?|drop|deleted?|replaced?|renamed?|redundant|unused|dead|unsafe|\b(?:chang|switch|updat|renam|mov|migrat|convert)\w* .*\bfrom)(?: (?:the|this|a|an|using))?\W*$
fault_after: ^\W{0,3}(?:→|->|=>|ではなく|の代わり|は不要|を削除|をやめ)

# Code that follows this is where the remedy belongs.
place_before: |-
  (?:\b(?:add|put|define|declare)\w*\b.*\b(?:to|on)|^(?!.*\bwrap).*\b(?:in|inside|within)|\b(?:before|after)(?: \w+ing)?)(?: the)? $

# With one of these, the things that a sentence lists are choices, not steps.
alternative: \b(?:or|either|alternatively|optionally|e\.g|such as|like|etc|if (?:needed|possible|added)|ideally|maybe|perhaps)\b|または|もしくは|あるいは|など|例えば

# With one of these, a second place may be cited for comparison, not because it is wrong too.
contrast: \b(?:but|already|whereas|while|unlike|disagrees?|mismatch\w*|inconsistent|same as|as in|see|called (?:from|by|at)|defined (?:in|at))\b|一方|と同様|と異な|既に|すでに|参照

# How the advice is to be taken: in what order, how widely, and what becomes of an error.
first: \b(?:first|before|up front|early)\b|前に|先に
further: \b(?:and|then|also|but)\b|[いしてせ]、
dead: \b(?:unused|never (?:used|called|read)|not used|dead|unreachable)\b|未使用|使われて(?:い)?ない
everywhere: \b(?:both|neither|none of|(?:each|every) (?:of|one)|all (?:\w+ )?(?:of|three|four|calls|places|these|fields)|everywhere|(?:same|also|likewise|ditto)\b(?:(?!\. ).)*\b(?:below|above|next|line|for|in)|(?:here|this) and|these(?! (?:have|are|can|will)\b))\b|両方|すべて|全て|どちらも|それぞれ|も同様
both: \bboth\b|両方|どちらも
document: \b(?:readme|changelog|docs?|document(?:ation)?|guide|manual)\b|ドキュメント
backwards: \b(?:backwards?|inverted|reversed|opposite|wrong way|flipped)\b|逆
sameness: \b(?:same|equal|identical|\w+sel(?:f|ves)|own|unchanged|already|duplicat\w+|twice|again)\b|同じ|同一|自分|重複
around: \b(?:wrap|inside|within|enclose)\b|囲
through: \b(?:through|wrap|convert|result)\b|通し|変換
carry_on: \b(?:fall(?:ing|s)? ?back|default|skip|ignore|continue|carry on|treat|best.effort)\b|既定|デフォルト|スキップ|無視して
giving_up: (?:return|throw|raise)\b
pass_on: \b(?:propagat\w*|re-?(?:raise|throw)\w*|bubble|(?:return|surface) (?:it|(?:the|an|that) (?:\w+ )?err\w*)|(?:and|should|then|instead) (?:throw|raise|fail)|from (?:the|its) callers?|callers? (?:\w+ ){0,2}(?:never|can.?t|cannot|thinks?|believes?)|success\w*)\b|伝播|投げて|再送出|再スロー|呼び出し元|成功

# The case in which the code goes wrong.
cases:
  absent: \b(?:null|nil|none|undefined|absent|npe|nullpointer\w*|unset|optional|(?<=\w )missing(?! \w* ?(?:check|valid|guard))|(?:with|has|have) no(?! \w* ?(?:check|limit|valid|guard))|not (?:set|found|given))\b|未(?:設定|登録|定義)|ない(?:と|場合|とき)
  empty: \b(?:empty|blank|zero|0|(?:with|has|have|is|are) no(?! \w* ?(?:check|limit|valid|guard)))\b|空|ゼロ
  negative: \b(?:negative|below|underflow\w*)\b|負|マイナス
  large: \b(?:too (?:large|big|long|many)|(?:larger|bigger|longer|greater|more) than|is over|exceed\w*|huge|no limit|unbounded|overflow\w*|bounds|past the end|out of range)\b|上限|超え|範囲外
  malformed: \b(?:malformed|corrupt\w*|(?:bad|invalid) input|non-?numeric)\b|不正な|壊れ
  foreign: \b(?:owns?|owner\w*|idor|(?:some|any)one else|(?:an)?other users?)\b|他人|所有者

# A hint that a comment is wanted. It is believed where the code is not itself about comments.
comment_hint: |-
  \bcomments?\b|\b(?:explain|clarify|note (?:that|it|the|why)|not obvious|non-obvious)\b|コメント|理由を|意図

# With one of these, no value on the cited lines is quoted on the card.
secret: \b(?:secret|password|passwd|credential|api.?key|private key|access key)s?\b|\btoken\b|パスワード|秘密|シークレット|トークン|認証情報|キー

# Words that tie no edit to a finding.
stop_words: |-
  a about above add after again against all already also always an and another any are around as at
  be because been before being below better between both but by call can cannot case cause change
  code consider const could current def default did do does doesn don down each either else end
  even ever every false file fix fn for from func function get give go had has have here how if
  import in instead into is isn issue it item its just keep let like line make may me method might
  miss more most much must need never new nil nit no none not now null of off on once one only or
  other our out over own pass per please private pub public rather remove return same say see self
  set should since so some static still str string such take than that the their them then there
  these they thing think this those three through time to too true two type under until up us use
  used using val value var variable very via void want was way we well were what when where whether
  which while who why will with without work would wrong you your
