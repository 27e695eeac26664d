# The English sentences of a release in Japanese. display/site/messages.py explains the placeholders.

# Notes on candidates
Its {n} ratings lie {n2} points (Wasserstein) from those of its peers.:
  "{n}件の評価の分布は、比較対象の銘柄から{n2}ポイント離れています（ワッサースタイン距離）。"
Y called {n} of these remarks specific to their ticker.: アナリストは、このうち{n}件をその銘柄に固有の指摘としています。
Seen once; waiting for a second case.: まだ1件です。2件目を待っています。
Its gaps now belong to a new rule or pattern.: この乖離は、新しいルールかパターンの候補に引き継がれました。

# Findings on sheets
"Growth link: {finding}": CAGR接続：{finding:message}
Stated as {n}, but AI - Y is {n2}.: 乖離は{n}と書かれていますが、AIとアナリストの差は{n2}です。
Stated as {n}, but a score is missing.: 乖離は{n}と書かれていますが、点数が欠けています。
"{run} has no claim with this id and wording.": "{run} には、このIDと文面の主張がありません。"
The sheet gives the AI {n}, but {run} has {n2}.: シートではAIの点数が{n}ですが、{run} では{n2}です。
The sheet gives the AI {n}, but {run} has no score.: シートではAIの点数が{n}ですが、{run} には点数がありません。
The sheet leaves this claim out; it counts as unrated.: この主張はシートにないため、未評価として数えます。
"Stated as {stated}, but it is {found}: {n} of {n2} claims have a comment.":
  コメント量は「{stated:volume}」と書かれていますが、実際は「{found:volume}」です（主張{n2}件のうち{n}件にコメント）。
Its files differ in kb_version, date or industry; the lowest is used.:
  ファイルによって kb_version、日付、業種のいずれかが違います。最も小さい値を使います。
It has no comment, but {field} holds text, which is not read. If that is Y's, name it y_comment. Until then, the sheet gives no signal of quiet.:
  コメントがなく、読み込まれない {field} に文章があります。アナリストのコメントなら名前を y_comment にしてください。それまでは「コメントが少ない」兆しに数えません。
Y rated no claim; check the field y_confidence or the marks.: アナリストの評価が1件もありません。y_confidence の欄か、印の付け方を確かめてください。
"No single structured.json belongs to it, so it is compared with none. Name its folder in a line `リサーチID: …` or the field research_id.":
  "対応する structured.json が一つに決まらないため、照合していません。「リサーチID: …」の行か research_id の欄にフォルダー名を書いてください。"
"It states no cycle, so it counts towards no signal. Add a line such as `サイクル: {n}` at its top.":
  "サイクルの記載がないため、収束の兆しに数えません。先頭に「サイクル: {n}」のような行を足してください。"

# Findings on decisions
No candidate has this id, so `{value}` has no effect.: このIDの候補がないため、判断「{value:approval}」は反映されません。
"`{value}` was given for {id}, which now stands for this point.": 判断「{value:approval}」は{id}に対するもので、今はこの論点に引き継がれています。
"{decisions}; the first stands.": 判断が食い違っています（{decisions}）。最初のものを採用します。
"{id} is no evaluation_id or remark_id of feedback.remarks.": "{id} は feedback.remarks の evaluation_id にも remark_id にもありません。"

# Findings on cycles and versions
One ticker a cycle is advised; this has {tickers}.: 1サイクルにつき1銘柄が推奨ですが、{tickers} が含まれています。
The last cycle before it is {n}, so every signal starts anew.: 直前のサイクルが{n}で間が空いているため、収束の兆しは数え直しになります。
The KB holds this ticker as an example, so its agreement proves little.: この銘柄はKBの評価例に入っているため、一致しても根拠としては弱いものです。
Y is {n} here and {n2} in the baseline.: アナリストの点数が、ここでは{n}、ベースラインでは{n2}です。
The setting baseline_version names no known version.: 設定 baseline_version のバージョンが見つかりません。
regression/ has no ratings under {version} to compare it with.: regression/ に、比較に使う {version} の評価がありません。
Its regression status is {status}, so `kb apply` refuses.: 回帰テストが「{status:regression}」のため、kb apply は実行できません。

number:
  "{n}": "{n}"

unit:
  the sheet for {ticker} in cycle {n}: "{ticker} のサイクル{n}のシート"
  the rerun of {version}: "{version} の再実行"
  the rerun of {ticker} under {version}: "{version} での {ticker} の再実行"
  the decision on {id}: "{id} への判断"
  the decision on {id} in {path}: "{path} にある {id} への判断"
  claim {id} of {unit}: "{unit:as unit}の主張 {id}"
  the KB3 example {id}: KB3の評価例 {id}
  the KB history: KBの履歴

# Why a record is rejected or a file skipped
not a version; write it as v1.2.0: バージョンとして読めません。v1.2.0 のように書いてください
not a number, a grade or a marked scale; give one value, and put words under 回答 or y_comment:
  数値でも段階でも、印を付けた目盛りでもありません。値は一つにし、文章は「回答」か y_comment に書いてください
"{values} are all chosen; keep one": 複数の値（{values:as number}）が選ばれています。一つにしてください
"{values} are all ticked; keep one": 複数の選択肢（{values}）に印があります。一つにしてください
no mark can be made out; put 【】 around one value: 印を読み取れません。値を一つ【】で囲んでください
holds no rating, on a 納得度 line, in a table or under a claim's heading: 納得度の行にも、表にも、主張の見出しの下にも評価がありません
a rating cannot be negative: 評価に負の値は使えません
looks like a fraction, but scores run from 0 to 100; write {score}: 割合に見えますが、点数は0〜100です。{score} と書いてください
"a blank form: nothing is marked or written (bold is not a mark)": 未記入の用紙です（太字は印とみなしません）
an earlier row of this sheet has {value}: 同じシートの前の行では {value} です
"{unit} has other claims here than in {path}; remove the stale file": "{unit:as unit}の主張が {path} と違います。古いほうのファイルを削除してください"
"{unit} is given differently in {path}; remove the stale file": "{unit:as unit}が {path} と違います。古いほうのファイルを削除してください"
holds no analyst's `evaluations`, and is not the tree's 04_output/structured.json: アナリストの evaluations がなく、04_output/structured.json でもありません
holds no analyst's `evaluations`, and is not named structured.json, kb_version.json or kb-candidates.json:
  アナリストの evaluations がなく、ファイル名も structured.json、kb_version.json、kb-candidates.json のどれでもありません
