# What a heading in a pull request template asks for.
#
# Headings are compared in lower case, without emoji, numbers, punctuation or a remark in
# brackets. `is` lists whole headings; `has` lists phrases that may stand anywhere in one.
# A whole heading beats a phrase. Among phrases, the entry that comes first here wins.
# `checklist` is the author's self-checklist, and `other` is a section that only a person can fill.

other:
  is: []
  has: [release note, release notes, changelog, change log, screenshot, screenshots, type of,
        types of, kind of, what type, what kind, change type, breaking, user facing, ai, llm,
        license, legal, security, performance, deploy, deployment, rollback, rollout, migration,
        upgrade, not, out of scope, alternatives, future, follow up, results, result, evidence,
        environment, configuration, current behavior, current behaviour, commit message,
        リリースノート, スクリーンショット, スクショ, 種類, 種別, 破壊的, やらない, やっていない,
        やってない, しない, していない, 対象外, スコープ外, 結果, エビデンス, デプロイ, 環境,
        変更前, 今後, 期限]

checklist:
  is: [checks, check, self check, self review, todo, 確認事項, チェック, チェック項目]
  has: [checklist, checklists, check list, before submitting, before you submit, before merging,
        before requesting, prior to submitting, 체크리스트, 检查清单, チェックリスト, セルフチェック, セルフレビュー, 自己チェック, 提出前,
        依頼前, マージ前]

issues:
  is: [issue, issues, fixes, closes, resolves, ticket, tickets, チケット, イシュー, 課題番号]
  has: [related issue, related issues, linked issue, linked issues, relevant issues, which issue,
        which issues, what issue, what issues, issue number, issue link, issue reference,
        fixed issues, issues fixed, issues resolved,
        issue resolved, issues closed, related ticket, related tickets, link to issue, 関連issue, 関連するissue,
        対応issue, 対応するissue, 解決するissue, 関連チケット, 関連するチケット, 関連イシュー, issue番号,
        closing issues, 관련 이슈, 연관된 이슈]

testing:
  is: [test, tests, qa, test evidence, tests evidence, tests and evidence, validation evidence,
       verification, validation, テスト, 検証, 確認したこと, 確認内容, 테스트, 测试]
  has: [testing, tested, test plan, test steps, test instructions, test procedure, to test,
        you test, to verify, you verify, verified, to validate, validation steps, qa steps,
        qa instructions, verification steps, テスト手順, テスト方法, テスト内容, テスト項目,
        テスト計画, 動作確認, 確認方法, 確認手順, 検証方法, 検証手順, test details, 테스트 방법, 测试方法]

notes:
  is: [notes, note, remarks, other, comments, 備考, その他, メモ, 特記事項]
  has: [reviewer notes, reviewers notes, review notes, for reviewer, for reviewers, to reviewer,
        to reviewers, for the reviewer, for your reviewer, to the reviewer, review focus,
        review guide, to review, additional notes, additional information, additional info,
        additional context, additional comments, other information, further comments,
        anything else, レビュアーへ, レビューアへ, 補足, レビュワーへ, レビュアー向け, レビュワー向け, レビューポイント,
        レビュー観点, レビューの観点, レビューして, 見てほしい, 見て欲しい, みてほしい]

diagram:
  is: [architecture, 図, 図解, アーキテクチャ]
  has: [diagram, diagrams, mermaid, 構成図, シーケンス図, フロー図, 設計図, アーキテクチャ図]

references:
  is: [reference, links, resources, see also, 参考, 参照, 資料, リンク]
  has: [references, related links, useful links, 参考資料, 参考リンク, 参考文献, 参考url, 参考情報,
        関連リンク, 関連資料, 関連url]

details:
  is: [changes, change, detail, details, how, solution, approach, 詳細, 内容, 変更, 実装]
  has: [implementation, proposed change, proposed changes, changes proposed, changes made, changes introduced, key changes,
        main changes, list of changes, what changed, whats changed, what has changed,
        what was changed, what changes, technical details, change details, detailed description,
        new behavior, new behaviour, proposed solution, 変更内容, 変更点, 変更の詳細, 変更詳細,
        実装内容, 実装の詳細, 実装詳細, 実装方針, 対応内容, 修正内容, 作業内容, やったこと,
        how it works, how i did, the fix, 변경 사항, 변경 내용, 变更内容]

overview:
  is: [what, what happened, about, proposal, tl dr, tldr, what why, what and why, 説明]
  has: [summary, overview, description, describe, what does this, what this pr, what this pull,
        what is this, whats in this, what is the change, what it does, what this does, what i did, 概要, サマリー, サマリ, 要約,
        개요, 요약, 작업 내용, 描述, 概述]

# Taken for the overview only in a template that has no heading above for it.
purpose:
  is: [why, goal, objective, context, problem, fix, 目的, 背景]
  has: [motivation, rationale, reason for, reasons for, why is, why are, why was, why this, purpose, background,
        what problem, which problem,
        目的, 背景, 理由]
