# The diagram's words, over those of the description. A pair is the singular and the plural.

ja:
  legend: 凡例
  state:
    {added: 追加, modified: 変更, removed: 削除, external: 外部, datastore: データストア,
     highlight: 要確認, unchanged: 変更なし}
  layer:
    {frontend: フロントエンド, api: API, domain: ドメイン, datastore: データストア, external: 外部,
     tests: テスト, docs: ドキュメント, config: 設定, other: その他}
  role:
    {source: コード, asset: アセット}
  table: "{name} テーブル"
  page: "{path} ページ"
  library: "{name}（新規ライブラリ）"
  files: "{count} ファイル"
  folded: "{directory}（{files}）"
  lines: "{edits} 行"
  renamed: "旧: {path}"
  more: "{items} ほか {count} 件"
  caption:
    space: ""
    key: "{items}。"
    more_files: "ほか {count} ファイルの変更は図に現れません。"
    highlight: 「要確認」は、シグネチャが変わった関数を呼んでいる未変更のコードです（すべてとは限りません）。
    dotted: 点線はこの変更でなくなる参照です。
    calls: 呼び出しはコードに書かれた順で、条件分岐は表していません。
    no_calls: 変更箇所に関わる呼び出しは見つかりませんでした。
    more_edges: "ほか {count} 本の矢印は省略しています。"
    role: "{role} {count} 件"
    left_out: "図に含まないファイル: {items}。"

en:
  legend: Legend
  state:
    {added: Added, modified: Modified, removed: Removed, external: External, datastore: Datastore,
     highlight: Check, unchanged: Unchanged}
  layer:
    {frontend: Frontend, api: API, domain: Domain, datastore: Datastore, external: External,
     tests: Tests, docs: Docs, config: Configuration, other: Other}
  role:
    {source: code, migration: migrations, asset: assets, test: tests, config: configuration,
     docs: docs, locale: translations, lock: lock files, generated: generated, vendored: vendored,
     minified: minified, binary: binary, ignored: ignored}
  table: "{name} table"
  page: "{path} page"
  library: "{name} (new library)"
  files: ["{count} file", "{count} files"]
  folded: "{directory} ({files})"
  lines: ["{edits} line", "{edits} lines"]
  renamed: "was {path}"
  more: "{items} +{count}"
  caption:
    space: " "
    key: "{items}."
    more_files: ["{count} more changed file is not shown.", "{count} more changed files are not shown."]
    highlight: "Check: unchanged code that calls a function whose signature changed (there may be more)."
    dotted: Dotted arrows go away with this change.
    calls: Calls are in the order of the source; conditions are not shown.
    no_calls: No call into or out of the changed code was found.
    more_edges: ["{count} more arrow is left out.", "{count} more arrows are left out."]
    role: "{role} ({count})"
    left_out: "Not drawn: {items}."
