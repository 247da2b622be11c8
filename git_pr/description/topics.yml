# Words that name no area, though both a subject and the code may hold them.
idle: >-
  a an the and or not no of to in on at by for from with without as is are be it if when after before
  all new use add get set fix make update create remove delete handle check allow support change
  enable disable show hide open close run load save move only more default has can should do up
  component controller code detail

# Terms that mean one thing in software, in the singular.
ja:
  {account: アカウント, admin: 管理, album: アルバム, alert: アラート, api: API,
   archive: アーカイブ, article: 記事, attachment: 添付ファイル, auth: 認証,
   authentication: 認証, authorization: 認可, avatar: アバター, backup: バックアップ,
   billing: 課金, board: ボード, bookmark: ブックマーク, budget: 予算, button: ボタン,
   cache: キャッシュ, calendar: カレンダー, card: カード, cart: カート, category: カテゴリ,
   channel: チャンネル, chart: グラフ, chat: チャット, client: クライアント,
   collection: コレクション, command: コマンド, comment: コメント, config: 設定,
   configuration: 設定, connection: 接続, content: コンテンツ, custom: カスタム,
   dashboard: ダッシュボード, database: データベース, date: 日付, db: DB, device: デバイス,
   dialog: ダイアログ, document: ドキュメント, domain: ドメイン, download: ダウンロード,
   editor: エディタ, email: メール, entry: エントリ, error: エラー, event: イベント,
   export: エクスポート, feed: フィード, field: フィールド, file: ファイル, filter: フィルタ,
   folder: フォルダ, footer: フッター, form: フォーム, group: グループ, header: ヘッダー,
   history: 履歴, icon: アイコン, image: 画像, import: インポート, invite: 招待,
   invoice: 請求書, job: ジョブ, keyboard: キーボード, label: ラベル, language: 言語, layout: レイアウト,
   library: ライブラリ, license: ライセンス, limit: 制限, link: リンク, list: 一覧, log: ログ,
   login: ログイン, logout: ログアウト, mail: メール, media: メディア, member: メンバー,
   menu: メニュー, message: メッセージ, metadata: メタデータ, migration: マイグレーション,
   modal: モーダル, navigation: ナビゲーション, notification: 通知, page: ページ,
   parser: パーサー, password: パスワード, payment: 決済, permission: 権限,
   player: プレーヤー, playlist: プレイリスト, plugin: プラグイン, preview: プレビュー,
   profile: プロフィール, project: プロジェクト, provider: プロバイダー, proxy: プロキシ,
   query: クエリ, queue: キュー, rate: レート, recipe: レシピ, report: レポート,
   request: リクエスト, response: レスポンス, role: ロール, rule: ルール, schedule: スケジュール,
   search: 検索, security: セキュリティ, server: サーバー, session: セッション, setting: 設定,
   share: 共有, shortcut: ショートカット, sidebar: サイドバー, stats: 統計, status: ステータス,
   storage: ストレージ, sync: 同期, tab: タブ, table: テーブル, tag: タグ, task: タスク,
   team: チーム, template: テンプレート, theme: テーマ, thumbnail: サムネイル,
   timeline: タイムライン, timezone: タイムゾーン, toast: トースト, token: トークン,
   upload: アップロード, url: URL, user: ユーザー, username: ユーザー名,
   validation: バリデーション, version: バージョン, video: 動画, window: ウィンドウ, windows: Windows,
   workflow: ワークフロー}
