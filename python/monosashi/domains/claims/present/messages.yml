# The English sentences of a release in Japanese. display/site/messages.py explains the placeholders.

# Steps to Gold
No claim is core. Set is_core on the claims that state the outcome and the target.:
  中核の主張がありません。結果と対象を述べる主張に is_core を付けてください。
The case has no claims. Write core claims for its outcome and its target, and verify them.:
  主張がまだありません。結果と対象について中核の主張を書き、検証してください。
The case has no claims, and no source to check them against. Find a source, then write them.:
  主張も、照合できる出典もありません。出典を探してから主張を書いてください。
Core claim {id} is an unverifiable {type}. Restate it as a fact.:
  中核の主張{id}は{type:claim_type}のため検証できません。事実として書き直してください。
Core claim {id} has verified evidence. Confirm the claim and set verified.:
  中核の主張{id}には確認済みの証拠があります。主張を確かめて verified を付けてください。
Core claim {id} is not verified. Check it against a {kinds}.:
  中核の主張{id}は未検証です。{kinds:any evidence_type}と照合してください。
Claim {id} contradicts a core claim. Find out which is right and correct the other.:
  主張{id}は中核の主張と矛盾しています。どちらが正しいかを調べ、誤っているほうを直してください。
Core claim {id} rests on its subject's own word. Find an independent source.:
  中核の主張{id}は当事者自身の発言に頼っています。独立した出典を探してください。
Reviewers differ on {field} ({answers}). Have them agree, or have the reviewer named final decide.:
  「{field:review_field}」について検証者の判定が分かれています（{answers}）。合意するか、final という名前の検証者が決めてください。
Reviewers differ on {field} of claim {id} ({answers}). Have them agree, or have the reviewer named final decide.:
  主張{id}の「{field:review_field}」について検証者の判定が分かれています（{answers}）。合意するか、final という名前の検証者が決めてください。
Reviewers differ on {field} ({answers}). Correct the claim to the final answer.:
  「{field:review_field}」について検証者の判定が分かれています（{answers}）。主張を最終判定に合わせて直してください。
Reviewers differ on {field} of claim {id} ({answers}). Correct the claim to the final answer.:
  主張{id}の「{field:review_field}」について検証者の判定が分かれています（{answers}）。主張を最終判定に合わせて直してください。
Its review gives {field} as {value}, and Gold needs {passing}. Correct the case, and have it reviewed again.:
  検証では「{field:review_field}」が {value} でしたが、Goldには {passing:any} が必要です。事例を直し、検証を受け直してください。

# A reviewer's answer
(no such claim): （該当する主張なし）

# Findings
No core claim has the role {role}. Set core_role on the core claim that states it.:
  「{role:core_role}」の役割を持つ中核の主張がありません。それを述べる中核の主張に core_role を付けてください。
No core claim has the role {role}. core_claims_summary names {id}, which is no core claim.:
  「{role:core_role}」の役割を持つ中核の主張がありません。core_claims_summary が挙げる{id}は中核の主張ではありません。
Core claim {id} is an {type}, which no evidence can verify. Restate it as a fact, or unset is_core.:
  中核の主張{id}は{type:claim_type}のため、証拠では検証できません。事実として書き直すか、is_core を外してください。
Claim {id} is marked verified without a verified {kinds}. Add one.:
  主張{id}は検証済みとされていますが、確認済みの{kinds:any evidence_type}がありません。追加してください。
evidence[{n}] of claim {id} has no source_index. Name its source.:
  主張{id}の evidence[{n}] に source_index がありません。出典を指定してください。
evidence[{n}] of claim {id} points at sources[{n2}], which has no URL. Fill it in.:
  主張{id}の evidence[{n}] が指す sources[{n2}] にURLがありません。記入してください。
evidence[{n}] of claim {id} points at sources[{n2}], but the case has {n3} source(s), counted from 0. Correct the index.:
  主張{id}の evidence[{n}] は sources[{n2}] を指していますが、出典は{n3}件です（番号は0から）。番号を直してください。
evidence[{n}] of claim {id} points at sources[{n2}], a search result page. Cite the page itself.:
  主張{id}の evidence[{n}] が指す sources[{n2}] は検索結果のページです。もとのページを出典にしてください。
sources[{n}] is a search result page. Replace it with the page itself.:
  sources[{n}] は検索結果のページです。もとのページに差し替えてください。
Claim {id} is linked with core claim {core} as a contradiction, but lacks contradicts_core. Settle the contradiction, or set the flag.:
  主張{id}は中核の主張{core}と矛盾するとされていますが、contradicts_core が付いていません。矛盾を解消するか、印を付けてください。
Claim {id} lists {other} under contradictions, and the case has no such claim. Correct or remove the id.:
  主張{id}の contradictions にある{other}は、この事例にありません。IDを直すか削除してください。
Claim {id} is tagged as a fact, but "{phrase}" reads like an {type}. Check its claim_type.:
  主張{id}は事実とされていますが、「{phrase}」は{type:claim_type}の言い回しです。claim_type を確かめてください。
Claim {id} is tagged {type}, but {who} suggests {other}. Check its claim_type.:
  主張{id}は「{type:claim_type}」とされていますが、{who}の提案は「{other:claim_type}」です。claim_type を確かめてください。
"{path} ({place}) has {fields}, which is not used. If it is right, put it in {published}.":
  "{path}（{place:as place}）にある{fields:as copy}は使われていません。正しければ {published} に書いてください。"
The claims in {path} are not used, because {other} gives others.:
  "{other} に別の主張があるため、{path} の主張は使われていません。"

# What a copy of a case gives otherwise
copy:
  the target_name {value}: 対象名「{value}」
  the outcome {value}: 結果「{value}」
  the tier {value}: 等級「{value}」
  the source {value}: 出典「{value}」

unit:
  case {id}: 事例 {id}
  "{reviewer}'s review of {subject}": "{reviewer}による{subject:as unit} の検証"
  "{reviewer}'s tagging of case {id}": "{reviewer}による事例 {id} のタグ付け"

# Why a record is rejected
"no list of cases: {cause}": 事例の一覧ではありません：{cause:message}
should be a URL, an object with url, or null: URLか、url を持つオブジェクトか、null にしてください
claim_id {ids} is used twice; give each claim its own: claim_id {ids} が重複しています。主張ごとに別のIDにしてください
a review needs the case_id or pilot_id of its case: 検証には、事例の case_id か pilot_id が必要です
a table of claims needs the column claim_text: 主張の表には列 claim_text が必要です
names no case of this file: このファイルにない事例です
one id for {cases}; if they are different cases, give one a new id, and if not, keep the right one:
  "{cases:as namesake}が同じIDです。別の事例ならIDを変え、同じ事例なら正しいほうを残してください"
namesake:
  "{name} in claims/{path} ({place})": "「{name}」（claims/{path} の{place:as place}）"
