# Japanese. Code is set off by spaces, which drop out between two Japanese characters.

heading:
  overview: 概要
  details: 実装の詳細
  diagram: 構成図
  testing: テスト手順
  notes: レビュアーへのメモ
  references: 参考資料
  issues: 関連 Issue

# What a very small change keeps folded.
fold:
  diagram: 図を表示
  signals: 判定の確度
  scores: スコアの内訳
  cleanup: "Cleanup Burden: 指摘なし"

list:
  comma: 、
  semicolon: " / "
  pair: "{items} と {last}"
  last: "{items}、{last}"
  more: "{items} ほか {count} 件"
  rest: "ほか {count} 件"
  others: "{items} ほか"
  remark: "{item}（{remark}）"
  quoted: "「{text}」"

title:
  assortment: "「{subject}」ほか {count} 件の変更"
  with_subject: "{facts}（{subject}）"
  etc: "{items} など"
  nothing: ファイルの変更なし
  idle_words: update updates bump upgrade change from to the of rename move
  did:
    flag: "{what} を追加"
    routes_added: "{what} を追加"
    routes_removed: "{what} を削除"
    add_table: "テーブル {what} を追加"
    add_table_with: "テーブル {to} を追加"
    drop_table: "テーブル {what} を削除"
    add_column: "{to} にカラム {what} を追加"
    drop_column: "{to} からカラム {what} を削除"
    add_index: "{what} にインデックスを追加"
    add_index_on: "{to} にインデックスを追加"
    variables: "環境変数 {what} を追加"
    key_value: "{what} を {to} に変更"
    dependency_version: "{what} を {to} に変更"
    dependencies_updated: "{what} のバージョンを変更"
    dependencies_added: "依存パッケージに {what} を追加"
    dependencies_removed: "{to} から {what} を削除"
    folder_moved: "{what} を {to} に移動"
  in_area:
    feature: "{area} まわりの機能追加"
    fix: "{area} まわりの不具合修正"
    refactor: "{area} まわりのリファクタリング"
    removal: "{area} まわりの整理"
    improvement: "{area} まわりの改善"
    speed: "{area} まわりの最適化"
    other: "{area} まわりの変更"
  anywhere:
    feature: 機能を追加
    fix: 不具合を修正
    refactor: リファクタリング
    removal: コードを削除
    improvement: 実装を改善
    speed: 処理を最適化
    other: 実装を変更
  role:
    test: テストを更新
    docs: ドキュメントを更新
    locale: 翻訳を更新
    config: 設定を変更
    lock: 依存パッケージを更新
    other: ファイルを更新

overview:
  from_diff: "差分より:"
  in_all: "変更は全体で {size} です。"
  in_counted: "集計対象の変更は {size} です。"
  size: "{count} ファイル（{lines}）"
  where: "{folders} を中心に {size}"
  nothing: ベースブランチとの差分はありません。
  by_model: 🤖 この概要は、コミットと差分をもとにモデルが作成しました。
  by_model_with_title: 🤖 この概要とタイトル案は、コミットと差分をもとにモデルが作成しました。
  from_commits: "コミットメッセージより:"
  main_commits: "{count} 件の変更を含みます。主なものは次のとおりです（コミットメッセージより）。"
  more_commits: "そのほかの変更（{count} 件）"

details:
  routes: ルーティング
  database: データベース
  dependencies: 依存パッケージ
  environment: 環境変数
  files: 変更ファイル
  moves: 移動のみ（内容の変更なし）
  move: "{old} → {new}（{count} ファイル）"
  top: リポジトリ直下
  elsewhere: そのほかのコード
  area: 領域
  file_count: ファイル数
  lines: 行数
  by_file: "ファイルごとの変更（{count} ファイル）"
  uncounted: "集計・解析の対象外: {names}"

role:
  migration: マイグレーション
  config: 設定
  test: テスト
  docs: ドキュメント
  locale: 翻訳
  lock: ロックファイル
  generated: 自動生成
  vendored: 同梱ライブラリ
  minified: minify 済み
  binary: バイナリ
  ignored: チーム設定で除外

file:
  added: 新規
  removed: 削除
  renamed: "{old} から移動"
  mode: ファイルモードの変更
  submodule: サブモジュール
  symlink: シンボリックリンク
  layout: コメント・書式のみ

edit:
  added: "追加: {names}"
  modified: "変更: {names}"
  removed: "削除: {names}"
  cases_added: "ケース追加: {names}"
  cases_removed: "ケース削除: {names}"
  entry: "追記: {text}"
  sections: "該当セクション: {names}"

schema:
  add_table: "テーブル {table} を作成"
  drop_table: "テーブル {table} を削除"
  rebuild_table: "テーブル {table} を再作成"
  rename_table: "テーブル {table} を {new_name} にリネーム"
  add_column: "{table} にカラム {columns} を追加"
  add_reference: "{table} に {columns} への参照を追加"
  drop_column: "{table} からカラム {columns} を削除"
  rename_column: "{table} のカラム {columns} を {new_name} にリネーム"
  alter_column: "{table} のカラム {columns} の定義を変更"
  add_index: "{table} にインデックスを追加"
  drop_index: "{table} のインデックスを削除"

dependency:
  name: パッケージ
  before: 変更前
  after: 変更後
  added: 新規
  removed: "{manifest} から削除"
  development: 開発用
  indirect: "間接依存 {count} 件も変わります。"

environment:
  added: "参照を追加: {names}"
  removed: "参照を削除: {names}"

step:
  install: 依存パッケージをインストールし直し、ビルドできることを確認する
  migrate_with: "{command} でマイグレーションを適用し、結果を確認する（{paths}）"
  migrate: "既存データのある DB に {paths} を適用し、結果を確認する"
  undo_with: "{commands} でロールバックし、DB が元に戻ることを確認する"
  undo_files: "{paths} でロールバックし、DB が元に戻ることを確認する"
  run_related: "関連するテストを実行する: {command}"
  related_tests: "関連するテストが通ることを確認する: {paths}"
  run_all: "テストスイートを実行する: {command}"
  routes: "{names}（プレフィックスがあればその配下）にリクエストし、レスポンスを確認する"
  environment: "環境変数 {names} を設定した場合と未設定の場合の動作を確認する"
  workflows: "ワークフロー {paths} が成功することを確認する"
  look: "{paths} を使う画面の表示を確認する"
  docs: "{paths} をプレビューし、記述とリンクを確認する"
  locale: "{paths} の文言とプレースホルダーを確認する"
  read_diff: 意図しない変更が差分に含まれていないことを確認する
  run_folder: "{folder} のテストスイートを実行する: {command}"
  reach: "{names} を通る処理を実行し、結果を確認する"
  by_hand: "{names} の変更を手動で確認する"
  migrate_afresh: "空の DB にマイグレーションを適用し、編集した {paths} が通ることを確認する"

notes:
  order: "おすすめの読む順番:"
  migrations: "マイグレーション: {paths}"
  tests: "テスト: {paths}"
  checks: "確認していただきたい点:"
  limits: 解析の制限
  unread: "{paths} は構文解析に対応していない言語のため、パスとテキストだけで判定しています。"
  cut_short: "サイズが上限を超えたか文字コードが不明なため、詳細な解析を打ち切りました。{paths} はパスとテキストだけで判定しています。"
  broken: "{paths} には構文解析できない変更行があり、検出漏れの可能性があります。"
  unsearched: 部分クローンでファイルの大半が手元にないため、呼び出し元・重複・未使用の定義は検索していません。
  settings: "このブランチは {path} を変更していますが、この説明にはベースブランチ側の設定を使っています。"

score:
  none: なし
  capped: "{factors} — 上限 {cap} を適用"
  nothing_found: 指摘なし
  not_read: "{count} ファイルは十分に解析できていません"
  touched: "{count} ファイル変更"
  average: Risk・Influence・Complexity の加重平均です。Cleanup Burden は含みません。
  perspective: "`/code-review` の観点です。0 は対応不要、100 は大幅な整理を推奨します。"
  speculative: "⚠️ 推測ベースの要因が多め — スコアは参考値として扱ってください（Speculative 比率 {percent}%）"
  partly_counted: "{all} ファイル変更（集計対象は {count}）"

factor:
  db_migration: DB マイグレーション
  auth: 認証・認可まわりの変更
  api_signature: インターフェースの変更
  secrets: シークレット・環境設定の変更
  external_api: 外部 API 連携
  deletion: ファイル・データの削除
  payment: 決済・請求まわりの変更
  prod_config: 本番設定の変更
  files_changed: "{count} ファイル"
  lines_changed: "{count} 行"
  shared_module: 共有モジュールの変更
  call_sites: 呼び出し元の多い関数の変更
  concurrency: 並行処理まわりの変更
  algorithm: アルゴリズムを含む処理
  mixed_changes: 無関係な変更の混在
  noisy_commits: 未整理のコミット
  reinvented_helper: 既存ヘルパーの再実装
  duplicate_block: コードの重複
  inefficient: 非効率な処理
  dead_code: 未使用のコード
  magic_value: 値のハードコード
  naming_drift: 命名規則とのずれ
  over_abstraction: 過剰な抽象化
  tight_coupling: 密結合

# A closer name, for a factor whose evidence is all of one kind.
factor_by_kind:
  data_migration: データマイグレーション
  migration_edited: 既存マイグレーションの編集
  schema_file: DB スキーマの変更
  schema_statement: DB スキーマの変更
  signature_changed: シグネチャの変更
  symbol_removed: 定義の削除
  symbol_renamed: 定義の名前変更
  symbol_moved: 定義の移動
  route_removed: ルートの削除
  hardcoded_secret: シークレットのハードコード
  secret_setting: シークレット設定
  http_call: リクエストの送信
  call_changed: 外部呼び出しの変更
  client_code: 外部呼び出し周辺の変更
  recursion: 再帰の追加
  computation: ループ・計算処理の追加
  separate_work: 変更ファイルが重ならないコミット
  reformatting: 整形の混在
  several_changes: 1 コミットに複数の変更
  mixed_commits: 種類の異なる変更
  file_deleted: ファイルの削除
  records_deleted: データを削除する処理
  files_removed: ファイルを削除する処理
  await_in_loop: ループ内の await
  query_in_loop: ループ内のクエリ
  unused_import: 未使用の import
  unused_definition: 参照のない定義
  magic_number: マジックナンバー

# What was seen, by the evidence's kind. A kind that is not here shows its subject and place.
evidence:
  model: "🤖 モデルの推測: {subject}"
  signature_changed: "{subject} のシグネチャ"
  symbol_removed: "{subject} を削除"
  overload_removed: "{subject} の定義のうち 1 つを削除"
  symbol_renamed: "{subject} の名前を変更"
  symbol_moved: "{subject} を移動"
  symbol_hidden: "{subject} を非公開化"
  route_removed: "{subject} を削除"
  field_changed: "フィールド {subject}"
  shared_module: ""
  call_sites: "{subject} の呼び出し元 {count} 箇所以上"
  several_changes: "1 コミットに複数の変更: {subject}"
  mixed_commits: "{subject} のコミット"
  reformatting: "整形のみの {count} ファイル"
  same_name: "{subject} は {related} に定義済み"
  same_body: "{subject} は {related} とほぼ同じ処理"
  duplicate_block: "ほぼ同じコードが {count} 箇所に重複"
  await_in_loop: "ループ内で {subject} を await"
  query_in_loop: "ループ内で {subject} によるクエリを発行"
  lazy_relation: "{subject} を 1 行ごとに読み込む可能性"
  map_filter: "`.map()` の後に `.filter()`"
  unused_import: "import した {subject} が未使用"
  unused_variable: "変数 {subject} が未使用"
  unused_definition: "{subject} への参照なし"
  unreachable_code: 到達しないコード
  commented_code: コメントアウトされたコード
  magic_number: "{subject} をハードコード"
  hardcoded_address: "アドレス {subject} をハードコード"
  symbol_case: "{subject} の命名が {related} と不一致"
  file_case: "ファイル名 {subject} の形式が {related} と不一致"
  unused_type_parameter: "{subject} の型パラメータが未使用"
  single_implementation: "インターフェース {subject} の実装が 1 つ以下"
  direct_construction: "{subject} を注入せず直接生成"

check_by_kind:
  migration_edited: "{paths} を実行済みのデータベースにも変更が必要か確認してください"
  data_migration: "{paths} の既存データへの影響、実行時間、元に戻す手順を確認してください"
  schema_file: "{paths} がマイグレーションの内容と一致しているか確認してください"
  symbol_removed: "{subjects} がもう使われていないことを確認してください"
  symbol_hidden: "{subjects} をほかのモジュールが必要としていないことを確認してください"
  field_changed: "{subjects} を参照・設定しているコードが、すべて変更に追従しているか確認してください"
  route_removed: "{subjects} を呼び出すクライアントが残っていないことを確認してください"
  hardcoded_secret: "{paths} の値が本物の認証情報であれば、無効化したうえで履歴から削除してください"
  secret_setting: "{paths} のシークレットが各環境に設定され、ログに出力されないことを確認してください"
  file_deleted: "削除した {paths} への参照が残っていないことを確認してください"
  client_code: "{paths} が外部サービスとのやり取りの仕様に合っていることを確認してください"

check:
  db_migration: "{paths} のロールバック手順と、既存データへの影響を確認してください"
  auth: "{paths} の変更で、許可・拒否の判定が意図せず変わらないか確認してください"
  api_signature: "{subjects} の変更に、すべての呼び出し元が追従しているか確認してください"
  secrets: "{paths} に本物のシークレットが含まれていないこと、各環境に必要な値が設定されていることを確認してください"
  external_api: "{paths} について、外部サービスのエラーやタイムアウト時の動作を確認してください"
  deletion: "{paths} が意図したものだけを削除することを確認してください"
  payment: "{paths} の変更で、課金額や請求内容が意図せず変わらないか確認してください"
  prod_config: "{paths} の本番環境への影響と、切り戻し手順を確認してください"
  call_sites: "{subjects} の呼び出し元（{count} 箇所以上）すべてで、この変更が問題ないか確認してください"
  concurrency: "{paths} の並行処理に、競合やエラー処理の漏れがないか確認してください"

review:
  intro: "このブランチが追加したコードへの指摘は {count} 件です（✅ 確認済み、🤔 推定、❓ 推測）。"
  clean: このブランチが追加したコードへの指摘はありません。
  not_read: "{paths} は十分に解析できていないため、指摘漏れの可能性があります。"
  left_out: 同種の指摘がほかにもある可能性があります。修正後にもう一度実行してください。
  remedy: "対応: {remedy}"

remedy_by_kind:
  await_in_loop: 互いに依存しない処理であれば、並行実行するか一括で処理してください。
  query_in_loop: クエリをループの外に出し、一括で処理してください。
  lazy_relation: ループの前に、関連レコードをまとめて読み込んでください。
  map_filter: 先に絞り込むか、1 回の走査にまとめてください。
  unused_import: "{subject} の import を削除してください。"
  unused_definition: ほかのプロジェクト向けでなければ、削除してください。
  magic_number: "{subject} を名前付きの定数に切り出してください。"
  hardcoded_address: アドレスは設定から読み込んでください。
  unused_type_parameter: 型パラメータを削除してください。

remedy:
  reinvented_helper: この実装を削除し、既存のヘルパーを使ってください。
  duplicate_block: 共通部分を 1 箇所にまとめ、各箇所から利用してください。
  inefficient: 一括で処理するようにしてください。
  dead_code: 削除してください。
  magic_value: 名前付きの定数に切り出してください。
  naming_drift: 周囲の命名規則に合わせてリネームしてください。
  over_abstraction: 必要になるまで、この抽象化は削除してください。
  tight_coupling: 依存を引数で受け取るようにしてください。

# In the diagram these stand over the words above.
diagram:
  legend: 凡例
  state:
    {added: 追加, modified: 変更, removed: 削除, external: 外部, datastore: データストア,
     highlight: 要確認, unchanged: 変更なし}
  layer:
    {frontend: フロントエンド, api: API, domain: ドメイン, datastore: データストア, external: 外部,
     code: コード, tests: テスト, docs: ドキュメント, config: 設定, other: その他, rest: 削除されたファイル}
  role:
    {source: コード, asset: アセット, migration: マイグレーション, test: テスト, config: 設定,
     docs: ドキュメント, locale: 翻訳, lock: ロックファイル, generated: 自動生成,
     vendored: 同梱ライブラリ, minified: minify 済み, binary: バイナリ, ignored: チーム設定で除外}
  arrow: {came: 緑は追加, went: 赤の点線は削除}
  table: "{name} テーブル"
  page: "{path} ページ"
  library: "{name}（新規ライブラリ）"
  renamed: "旧: {path}"
  moved: "{path} から移動"
  more: "{items} ほか {count} 件"
  caption:
    space: ""
    key: "{items}。"
    more_files: "ほか {count} ファイルの変更は図に現れません。"
    highlight: 「要確認」は、シグネチャが変わった関数を呼んでいる未変更のコードです（すべてとは限りません）。
    arrows: "矢印は呼び出しや参照です（{items}）。"
    partial: 変更の一部だけを図示しています。
    calls: 呼び出しはコードに書かれた順で、条件分岐は表していません。
    no_calls: 変更箇所に関わる呼び出しは見つかりませんでした。
    more_edges: "ほか {count} 本の矢印は省略しています。"
    role: "{role} {count} 件"
    left_out: "図に含まないファイル: {items}。"
