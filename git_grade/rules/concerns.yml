# What findings commonly ask for, and what an answer looks like.
#   says:    matches the finding's prose, in lower case
#   adds:    matches the edited code, in lower case, more often than before
#   drops:   matches it less often than before
#   differs: matches other text in it than before
#   kinds:   kinds of edit that fix nothing else, but do answer this
#   removes: taking code away answers it
#   optional: an answer need not look like this
#   in_place: only an edit to the cited lines themselves is an answer
#   cure:    a slight edit that does not look like this is no answer

comment:
  kinds: [comment]
  says: |-
    \b(?:add|missing|no|needs?|worth|deserves?|without|lacks?|stale|outdated|misleading|wrong|update|fix|expand|reword|remove|drop|in|have|leave)(?:\W+(?:a|an|the|this|that|these|some|brief|short|inline|header|code|explanatory|\W))*\W+comments?\b
    |\bcomments?\W+(?:says?|claims?|impl(?:y|ies)|states?|references?|mentions?|explain|noting|describ|above|would|should|still|no longer|stale|is (?:\w+ )?(?:wrong|stale|out|incorrect|inaccurate|misleading))
    |(?:^|[—:.] ?)\W*comments?\b|\b(?:doc|inline|header|code|divider) ?comments?\b
    |\b(?:docstring|jsdoc|javadoc|godoc|rustdoc|kdoc|phpdoc|docblock|undocumented|documentation|documented|documenting|readme|changelog)
    |(?:^|[.:] |please |should |and |or )document\b|@(?:param|returns?|throws)\b
    |コメント(?:を|が|の(?:内容|記述|説明)|と実|で|に)|ドキュメント|説明(?:を|が)
spelling:
  in_place: true
  optional: true
  kinds: [comment, rename]
  says: \b(?:typos?|spelling|misspel|grammar|wording|reword)|(?:^| )s/\w|誤字|脱字|タイポ|スペル|綴り|文言
naming:
  in_place: true
  kinds: [rename]
  says: |-
    \b(?:(?<!the )(?<!new )(?<!before )(?<!after )renam|naming|misnamed|shadow|plural|descriptive|cryptic|abbreviat|camelcase|snake.case)|\b(?:better|clearer|descriptive|own|vague|unclear|misleading|confusing|bad|poor|variable|function|method) names?\b
    |\bname (?:it|this|them)\b|\bnames? (?:is |are )?(?:\w+ )?(?:implies|suggests|says?|unclear|vague|misleading|confusing|ambiguous|generic)\b|\bcall (?:it|this)\b|命名|名前|(?:変数|関数|メソッド|クラス)名|リネーム|改名
layout:
  kinds: [layout]
  says: |-
    \b(?:(?:re)?formatting|reformat|indent|whitespace|blank line|trailing (?:space|comma|newline)|line (?:is )?too long|long line|line length|semicolon|parenthes|precedence|braces|(?:single|double) quotes|gofmt|rustfmt|prettier|unquoted|quote (?:it|the|this))
    |インデント|空白|空行|改行|整形|括弧|セミコロン
moving:
  in_place: true
  kinds: [move, reorder]
  says: |-
    \b(?:mov(?:e|ed|ing)|relocat|hoist|extract|split|belongs? (?:in|with|under)|co-?locat|reorder|sorted|alphabetic|(?:outside|out of|before) (?:of )?the loop|too (?:long|big|large))
    |移動|移し|移す|切り出|抽出|分割|順序|順番|ループの外
todo:
  in_place: true
  optional: true
  kinds: [excuse, comment]
  says: \b(?:todo|fixme|noqa|nolint|ts-ignore|eslint-disable|suppress(?:ion|warnings))\b
import:
  in_place: true
  optional: true
  kinds: [import]
  says: \b(?:imports?|imported)\b|インポート|(?<![a-z])import
definition:
  optional: true
  kinds: [unused]
  says: ^(?!.*\b(?:call|use|invoke|wire)\b).*\b(?:(?:add|missing|needs?) [^.]{0,40}\b(?:export|method|endpoint|getter|accessor)|expose|implement|override)\b
removal:
  in_place: true
  removes: true
  kinds: [import]
  says: |-
    (?:(?:^|[.:;,—] ?|\b(?:please|just|should|can|could|to|consider|be|then|or) )(?:removed?|deleted?|drop)|consider (?:removing|deleting|dropping))\b|\b(?:unused|never (?:used|called|read)|not (?:used|needed)|dead|redundant|unnecessary|needless|unreachable|left ?over|no-op|always (?:true|false)|commented.out|debug (?:print|log|code|output))\b
    |不要|削除|未使用|冗長|消し|使われて(?:い)?ない
reuse:
  in_place: true
  removes: true
  says: \b(?:duplicat|repeated(?! \w+s\b)|copy.?past|(?<!runs )dry\b(?!.run)|reinvent|re-?implement|hand-rolled|consolidat|combine\b|extract|simplif|existing helper)|(?:コード|処理|ロジック|定義|実装)[がのと]重複|重複し[てた]|共通化|まとめ|再実装
test:
  says: |-
    \b(?:(?:add|missing|no|needs?|write|without|lacks?) (?:[\w§-]+ ){0,3}?(?:tests?|specs?)(?!-)|untested|not (?:tested|covered)|test coverage|tests? (?:should|do(?:es)?n.t|do(?:es)? not|only))\b
    |テスト(?:を|が|も|ケース|で)

guard:
  says: |-
    \b(?:(?:null|nil|none|undefined|bounds?|length|range|empty)[ -]?(?:check|pointer|deref|guard)|(?:(?:may|can|could|might|will) (?:be|return)|is|when|if) (?:null|nil|none|undefined(?! behavio)|empty|absent|zero|negative)|returns (?:null|nil|none|undefined) (?:for|if|when)|npe|nullpointer|nomethoderror|keyerror|indexerror|panics?|guard|validate|(?:and|should|must|just) re(?:ject|fuse)|(?<![a-z] )re(?:ject|fuse)|(?:no|missing|without|lacks?|add|needs?) (?:\w+ ){0,2}validation|not (?:\w+-)?(?:validated|checked)|unvalidated|without (?:verify|check|validat)ing|unchecked|out of (?:range|bounds)|divi\w+ by zero|(?:missing|add|no|needs?) (?:\w+ ){0,2}check|check (?:for|that|if|whether|it|them)|(?:allow|white).?list|handle the case)\b
    |チェック|検証|バリデーション|ガード|(?:null|nil|none|undefined|空|0) ?(?:の(?:場合|とき|時|可能性)|にな|だと)|ゼロ除算
  adds: |-
    \b(?:if|unless|guard|assert\w*|raise|throw|require\w*|ensure\w*|\w*valid\w*|check\w*|optional|\w*default\w*|orelse\w*|ok_or\w*|unwrap_or\w*|match|clamp|min|max|or|and|presence|(?<!\.)catch|except|rescue|fetch|dig)\b
    |\?[.?:]|&\.|&&|\|\||\.get\(|\s\?\s|@(?:not|nonnull|size)
failure:
  optional: true
  says: |-
    \b(?:crash|blows? up|explod|panic|segfault|fails?\b|breaks?\b|dies\b|throws?\b|raises?\b|nan\b|500|[a-z]+(?:error|exception)\b|null|nil\b|none\b|undefined(?! behavio)|empty|missing|absent|unknown|optional|zero|negative|not (?:found|set|there)|(?:has|have|with|is|are) no\b|without an?\b|what (?:if|happens)|(?:ov|und)erflow|out of)
    |落ち|クラッシュ|例外|パニック|空|ない(?:と|場合|とき)|未(?:設定|登録|定義)|エラーにな
throwing:
  optional: true
  says: \b(?:throws?|thrown|raises?|exception|catch|rescue|except|try|malformed|corrupt\w*|damaged|(?:invalid|bad) \w+|(?:if|when|on) (?:\S+ ){0,3}(?:fail\w*|errors?))\b|例外|失敗|壊れ|不正な
errors:
  says: |-
    \b(?:swallow|unhandled|uncaught|error handling|(?:errors?|exceptions?|err|failures?) (?:(?:from|of) \S+ )?(?:is |are )?(?:\w+ )?(?:ignored|dropped|discarded|lost|unchecked|not (?:handled|checked))|(?:ignor|discard|handl|(?:un)?check|hid|propagat|wrap|catch)\w* (?:\w+ ){0,2}(?:errors?|exceptions?|err|failures?)|(?:bare|broad|empty) (?:except|catch|rescue)|silently (?:fail|ignor|drop))
    |握りつぶ|握り潰|例外(?:処理|を|が)|エラー(?:処理|ハンドリング|を|が無視)
  adds: \b(?:try|catch|except|rescue|raise|throws?|err|\w*error\w*|\w*exception|result|log\w*|warn\w*|eprintln)\b|\?;|%w
logging:
  says: \b(?:log (?:it|them|this|the|a|an|when)|no log|not logged|add (?:\w+ )?log\w*|use (?:the |a )?logg\w+)\b|ログ(?:を|に残|出力)
  adds: \b(?:\w*log\w*|warn\w*|eprintln|console|tracing)\b
exposure:
  says: |-
    \b(?:password|secret|token|credential|api key|pii)s?\b[^.]{0,40}\b(?:logs?|logged|printed)\b|\blog(?:s|ging)\b[^.]{0,40}\b(?:password|secret|token|credential|api key|pii)
    |(?:パスワード|トークン|秘密|個人情報)[^。]{0,20}ログ
  adds: 'mask|redact|hash|filter|\*\*\*|\[:'
  drops: passw|secret|token|credential|key|body|header|param|request|user
awaiting:
  says: |-
    \b(?:missing|no|without|not|never|forgot\w*|add|needs?|un) ?(?:an |to )?await|await ?(?:が|を|し|漏)
  adds: \bawait\b|\.then\b|\.catch\b|\breturn\b
index:
  says: |-
    \b(?:missing|no|without|add|needs?) (?:an? )?(?:\w+ )?index (?:on|for)\b|インデックス(?:が|を)
  adds: index|unique
release:
  says: \b(?:(?:never|not|isn.t) (?:closed|released|freed|cleared|disposed)|(?:resource|memory|handle|descriptor|connection|goroutine|file|timer|listener) leaks?|(?:is|are|gets?) leaked|leak(?:s|ed|ing)?(?! (?:\w+ )?(?:timing|info|secret|token|data|passw|internal|stack|detail))|(?:left|stays?|remains?) (?:open|locked)|outlives?|still (?:holding|held)|(?:never|not) (?:removed|revoked|cancell?ed|stopped|returned to)|context manager|close (?:it|the))|リーク|クローズ|閉じ|解放
  adds: \b(?:\w*close\w*|defer|with|using|finally|ensure|try|dispose|release|free|cancel|clear\w*|remove\w*|unsubscribe|stop|abort|use)\b
injection:
  says: \b(?:injection|xss|unescaped|(?:not|be) [\w-]*(?:escaped|encoded)|unsaniti[sz]ed|saniti[sz]e|escape (?:it|the|this)|parameteri[sz]|path traversal|raw html|(?:interpolated|concatenated) (?:\w+ ){0,3}(?:sql|query|command|html))|インジェクション|エスケープ|サニタイズ|プレースホルダ
  adds: escap|saniti|quote|encode|prepare|bind|param|purify|textcontent|basename|realpath|resolve|allow|[=(, ]\?[\s,)"']|\$\d|%s["') ]*,|= ?[:@]\w
  drops: \bf["']|\$\{|#\{|["']\s*[+%.]\s|\+\s*["'](?=[^"']*\w)|sprintf|\.format\(|innerhtml|html_safe|\braw\b|shell ?= ?true|\beval\b|\bsystem\(
concurrency:
  says: \b(?:races?|racy|thread.?safe|(?:several|multiple|two|(?:an)?other) (?:threads?|goroutines?)|concurrent(?:ly)?|deadlock|atomic(?:ally)?|(?:a|no) (?:mutex|lock)|toctou)\b|競合|排他|スレッドセーフ|デッドロック
  adds: lock|mutex|\bmu\b|sync|atomic|transaction|for_update|concurrent|semaphore|\bawait\b|\bonce\b|volatile|unique
batching:
  says: \b(?:n ?\+ ?1|1 ?\+ ?n)\b|n\+1|\bquer(?:y|ies) (?:per|for each|in(?:side)? (?:a|the) loop)
  adds: includes|preload|eager|prefetch|select_related|join|\bin\b|_in\b|batch|bulk|many|\bwith\b|findall
  drops: \b(?:for|each|foreach|while)\b
caching:
  says: \b(?:memoi[sz]|cache (?:it|the|this|them)|re-?(?:computed|created|compiled) (?:\w+ ){0,4}(?:every|each))|キャッシュ(?:し|す)|メモ化
  adds: cache|memo|useref|usecallback|\|\|=|\?\?=|lazy|once|static
bound:
  says: \b(?:unbounded|(?:hangs?|blocks?|waits?|stuck) (?:\w+ )?(?:forever|indefinitely)|no (?:\w+ ){0,2}(?:limit\w*|timeout|cap)|(?:missing|add|set|needs?) (?:\w+ ){0,2}(?:limit|timeout|cap)|paginat\w+|truncate)\b|上限|タイムアウト(?:を|が)|ページネーション
  adds: limit|max|timeout|deadline|pagina|\bpage|\bcap\b|\btake\b|slice|truncat|\bmin\b|\[:|abort|\b(?:len|length|size|count)\b.*[<>]
constant:
  in_place: true
  says: \b(?:magic|hard-?coded|(?:named|a|into|shared|be|as|to) constants?|configurable|env(?:ironment)? var\w*|(?:to|from) the env\w*)\b|環境変数|マジックナンバー|定数|ハードコード|直書き
  adds: (?:\b|_)(?:env\w*|getenv|config\w*|settings)\b
  drops: (?<![\w.])\d[\d.]*\b|"[^"]+"|'[^']+'
value:
  in_place: true
  says: \b(?:upgrade|bump|too (?:short|low|high|small|large|many|few)|off.by.one)\b|バージョン|[短長]すぎ|[大小][きさ]すぎ
  differs: \d+
boundary:
  in_place: true
  says: \boff.by.one|\b(?:inclusive|exclusive|inverted|swapped|backwards|fencepost)\b|境界|1つずれ|逆にな
  adds: '[<>]=|[<>](?!=)|[=!]=|[-+] ?1\b|\.\.|\b[01]\b|!|\bnot\b'
  drops: '[<>]=|[-+] ?1\b|\.\.|!|\bnot\b'
access:
  says: \b(?:authori[sz]ation|unauthori[sz]ed|unauthenticated|permission check|access control|idor|csrf|any (?:logged.in )?user can|ownership check|(?:some|any)one else|(?:an)?other user(?:.?s)?.?(?= ))\b|認可|権限(?:チェック|の確認|がな)
  adds: auth|permi|require|forbid|denied|\bcan\b|admin|role|policy|csrf|current_?user|request\.user|40[13]|\b(?:if|unless)\b.*(?:owner|user)
typing:
  in_place: true
  says: \btype (?:annotation|hint)s?\b|\buntyped\b|型(?:注釈|ヒント|アノテーション)
  adds: '->|\w\??: ?[a-z]|\[|<\w|\|'
  drops: \bany\b
zones:
  cure: true
  says: time ?zone|\b(?:utc|dst|naive|local time|daylight)\b|タイムゾーン|時差
  adds: zone|\btz|utc\b|offset|instant|\.current
copying:
  cure: true
  says: \bin.place\b|\b(?:mutat\w+|modif\w+|sorts?|reorders?|changes?) (?:the |its )?(?:caller|parent|original|input|argument|props|state|shared)|\bwhile iterating|concurrentmodification|\balias|\bshallow|共有され|破壊的
  adds: copy|clone|dup\b|\.from\(|\.\.\.|\b(?:list|dict|set|tuple)\(|slice|to_?(?:list|vec|array|sorted|owned)|sorted|\[:\]|iterator|remove_?(?:if|all)|retain|filter|new \w+
letter_case:
  cure: true
  says: case.?(?:in)?sensitiv|\b(?:upper|lower|mixed).?case|capital|大文字
  adds: lower|upper|case|fold|ilike|/i\b
precision:
  cure: true
  says: \b(?:round(?:s|ed|ing)|floating|precision|a cent|pennies|penny|cents)\b|誤差|丸め
  adds: round|decimal|ceil|floor|epsilon|isclose|abs\b|bigint|rational
ordering:
  cure: true
  says: lexicograph|\bas strings\b|\b(?:sorts?|comes?) before|\border (?:is|changes|varies)|non.?deterministic|辞書順
  adds: sort|order|compar|key ?=|\w - \w
padding:
  cure: true
  says: \b(?:(?:trailing|leading|surrounding|its|stray) (?:new ?line|white ?space|spaces?)|untrimmed)\b|前後の空白
  adds: trim|strip|chomp
