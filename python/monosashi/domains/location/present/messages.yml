# The English sentences of a release in Japanese. display/site/messages.py explains the placeholders.

# Conditions of a rating
the address is unresolved: 住所を特定できていない
the web was unavailable: ウェブを参照できなかった
needs a confirmed blocker: 確認済みの重大阻害が必要
a confirmed blocker rules it out: 確認済みの重大阻害がある
needs support for {axes}: 調査軸 {axes} の裏付けが必要
needs {n} supported axes, has {n2}: 裏付けのある調査軸が{n}件必要（現在{n2}件）
allows {n} critical unknown(s), has {n2}: 重要な未確認は{n}件まで（現在{n2}件）
allows {n} conflict(s), has {n2}: 不一致は{n}件まで（現在{n2}件）
needs {n} supported strength(s), has {n2}: 裏付けのある強みが{n}件必要（現在{n2}件）
needs {n} supported concern(s), has {n2}: 裏付けのある懸念が{n}件必要（現在{n2}件）

# The verdict
"Rating {n} is not allowed: {unmet}. Allowed: {allowed}.": 評価{n}は根拠に見合いません：{unmet:message}。許される評価は {allowed} です。
"Rating {n} is not allowed: {unmet}. Allowed: none.": 評価{n}は根拠に見合いません：{unmet:message}。許される評価はありません。
The label is {label}, but rating {n} is {derived}.: ラベルは「{label:stated}」ですが、評価{n}のラベルは「{derived}」です。
The label is {label}, but there is no rating.: ラベルは「{label:stated}」ですが、評価がありません。
"Confidence is {stated}, but should be {derived}: {n} supported axes, {n2} critical unknown(s), {n3} conflict(s), {n4} blocker(s).":
  確度は「{stated:stated}」ですが、根拠からは「{derived:level}」です（裏付けのある調査軸{n}件、重要な未確認{n2}件、不一致{n3}件、重大阻害{n4}件）。
Confidence is {stated}, but a report that can have no verdict has none.: 確度は「{stated:stated}」ですが、評価できない診断に確度は付けられません。
The web was unavailable, so there can be no verdict. Remove the evaluation.: ウェブを参照できなかったため、評価はできません。evaluation を削除してください。
The address is unresolved, so there can be no verdict. Remove the evaluation.: 住所を特定できていないため、評価はできません。evaluation を削除してください。
Rating 3 has no supported strength or concern. A lack of information lowers confidence; it is no rating.:
  評価3ですが、裏付けのある強みも懸念もありません。情報不足は評価ではなく、確度を下げて表します。
opened_source_count is {n}, but sources lists {n2}.: opened_source_count は{n}ですが、sources には{n2}件あります。
critical_unknown_count is {n}, but risks lists {n2}.: critical_unknown_count は{n}ですが、risks には{n2}件あります。
Rating {n} rests on {n2} supported strength(s) against {n3} concern(s). Check that they outweigh them.:
  評価{n}に対し、裏付けのある強みは{n2}件、懸念は{n3}件です。強みが懸念を上回るか確かめてください。

# Statements and figures
Axis {id} is missing. If nothing was found, give it with the status not_found.: 調査軸{id}がありません。何も見つからなかった場合は、状態を not_found として記載してください。
Baseline {id} is missing. Give it, as 初期診断では未取得 or 対象外 if need be.: 基礎データ{id}がありません。必要なら「初期診断では未取得」か「対象外」として記載してください。
"{id} is given as {stated}, but its metrics roll up to {derived}.": "{id}は「{stated:stated}」とされていますが、指標をまとめると「{derived}」です。"
"{subject} ({name}) is 一部未取得, which only a baseline can be. Split the metric.": "{subject}（{name}）は「一部未取得」ですが、これは基礎データ全体にだけ使えます。指標を分けてください。"
"{subject} does not count as a blocker: it has no registered source above tier 5. Cite one, or move it to critical_unknowns.":
  "{subject}は、等級5より上の登録済みの出典がないため、重大阻害に数えません。出典を示すか、critical_unknowns に移してください。"
"{subject} does not count as a blocker: it is {status}. Confirm it, or move it to critical_unknowns.":
  "{subject}は「{status:evidence_status}」のため、重大阻害に数えません。確認するか、critical_unknowns に移してください。"
"{id} is given as {stated}, but has no metrics.": "{id}は「{stated}」とされていますが、指標がありません。"
"{subject} has no evidence status, such as confirmed or estimated.": "{subject}に、confirmed や estimated などの根拠の状態がありません。"
'{subject} is an estimate, but "{phrase}" words it as certain.': "{subject}は推定ですが、「{phrase}」と断定しています。"
'{subject} was not found, but "{phrase}" says that it is absent. Write 確認できず.': "{subject}は確認できなかっただけですが、「{phrase}」と書いています。「確認できず」としてください。"
"{subject} does not say what would settle it.": "{subject}に、どうすれば解消できるかが書かれていません。"
"{subject} gives {name} as of {old}, but {other} has it from the same source as of {new}.": "{subject}の{name}は{old}時点ですが、{other}には同じ出典の{new}時点の値があります。"

# Citations and sources
"{subject} is {status}, but names no source. Add source_ids, or change its status.": "{subject}は「{status:evidence_status}」ですが、出典がありません。source_ids を足すか、状態を変えてください。"
"{subject} names no source. Add source_ids.": "{subject}に出典がありません。source_ids を足してください。"
"{subject} cites {id}, which is not in sources.": "{subject}が引く{id}は sources にありません。"
"{subject} cites {id}, whose supports lacks {topic}.": "{subject}は{id}を引いていますが、その supports に{topic}がありません。"
"{id} lists {topic} under supports, which is no axis or baseline.": "{id}の supports にある{topic}は、調査軸でも基礎データでもありません。"
"{id} lists {topic} under supports, which does not cite it.": "{id}の supports に{topic}がありますが、{topic}はこの出典を引いていません。"
"{n} sources have the id {id}. Give each its own.": "{n}件の出典が同じID {id} を使っています。別々のIDにしてください。"
Ids run from S1 in order, so {subject} should be {id}.: IDはS1から順に付けるため、{subject}は{id}になります。
"{subject} is a search result page. Open the page that it leads to, and cite that.": "{subject}は検索結果のページです。その先のページを開き、そちらを出典にしてください。"
"{subject}: {faults}.": "{subject}：{faults:message}。"
"{field} is empty": "{field} が空"
"{field} is empty or unknown": "{field} が空か不明"
url is not a whole http(s) address: url が完全な http(s) のアドレスでない
checked_at is not a day: checked_at が日付でない
as_of gives no date (if the page has none, write {phrase}): as_of に時点がない（ページに記載がなければ「{phrase}」と書く）

# Charts
it has no items: 項目がない
a value is missing or is no number: 値が欠けているか数値でない
a value is negative: 負の値がある
every value is 0: 値がすべて0
a {type} has {n} items, not {n2}: "{type} の項目は{n}件のはずが{n2}件ある"
The shares of {subject} add up to {n}, not {n2}.: "{subject}の構成比の合計は{n}で、{n2}になりません。"
"{subject} cites {id}, from which {baseline} has no obtained figure.": "{subject}は{id}を引いていますが、{baseline}にはその出典から取得した指標がありません。"

# The checklist, whose questions a user may have changed
question:
  Does the source's own text say this?: 出典の本文に、そう書いてありますか。
  Is the status right, and can a reader see it?: 根拠の状態は正しく、読み手にも分かりますか。
  Is the source about this very place?: 出典は、まさにこの場所についてのものですか。
  Did the author look for evidence against it?: 反対の証拠も探しましたか。
  Are the period and the population those that the source gives?: 期間と対象は、出典のとおりですか。
  Is there a newer figure?: より新しい数値はありませんか。
  Was the page itself opened, and not just a search snippet?: 検索結果の抜粋だけでなく、ページそのものを開きましたか。
  Were the date, publisher, scope and address of both sides compared?: 双方の日付・発行元・範囲・住所を比べましたか。
  Is neither side picked, unless that comparison settled it?: 比べても決着しないのに、どちらかを選んでいませんか。
  Which statistics table gives this figure for the site's own area?: この地点の地域の数値は、どの統計表にありますか。
  Which mesh or zone does the site lie in on the map?: この地点は、地図上のどのメッシュや区域に入りますか。
  Which documents, from the owner or an authority, would settle this?: 所有者や行政のどの資料があれば確かめられますか。
  What does a visit to the site show?: 現地を訪ねると何が分かりますか。

unit:
  report {id}: 診断 {id}

# Why a record is rejected
a report as {kind} cannot be audited; its JSON is needed. Ask its author for the JSON (schema 2.1) that it was made from, and put that in location/:
  "{kind}の診断は検査できません。もとになったJSON（スキーマ2.1）を筆者から受け取り、location/ に置いてください"
has neither title nor detail; write one, or remove the item: title も detail もありません。どちらかを書くか、項目を削除してください
"{name} is no kind of risk; use {kinds}": "{name} はリスクの種類にありません。{kinds} のいずれかにしてください"
"{name} belongs inside {parent}": "{name} は {parent} の中に書いてください"
