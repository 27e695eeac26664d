# The English sentences of a release in Japanese. display/site/messages.py explains the placeholders.

# Ballots
"{judge} has no ballot.": "{judge}の判定がありません。"
"{judge} was asked for a ballot and gave none.": "{judge}は判定を求められましたが、提出していません。"
The debate has no ballot.: この試合には判定がありません。
"{judge} gives {side} no score for {criterion}.": "{judge}は{side:side}の「{criterion:criterion}」を採点していません。"
"{judge} gives {side} no readable score.": "{judge}の{side:side}への採点を読み取れません。"
"{judge} gives {side} no readable score. The stored {n} is what the log holds in place of one.":
  "{judge}の{side:side}への採点を読み取れません。ログにある{n}は、採点の代わりに入った値です。"
"{judge} gives no score.": "{judge}は採点していません。"
"{judge}'s total for {side} counts as {n}, the sum of its criteria, although {others}.":
  "{judge}の{side:side}への合計は、各項目の和である{n}とします（{others:message}）。"
"{judge}'s total for {side} counts as {n}, as its text says, although {others}.":
  "{judge}の{side:side}への合計は、本文にある{n}とします（{others:message}）。"
its criteria sum to {n}: 各項目の和は{n}
its text says {n}: 本文では{n}
the log stores {n}: ログの値は{n}
"{judge} votes for {side} but scores A {n} and N {n2}.": "{judge}は{side:side}に投票しましたが、採点は肯定側{n}、否定側{n2}です。"

# Turns
"{side}'s {stage} has {n} characters; the limit is {n2}.": "{side:side}の{stage:stage}は{n}字で、上限の{n2}字を超えています。"
"{side}'s {stage} (turn {n}) is no stage of the rubric {rubric}.": "{side:side}の{stage:stage}（{n}番目の発言）は、採点基準 {rubric} にない段階です。"
"{side}'s {stage} (turn {n}) comes after {other}'s {later}.": "{side:side}の{stage:stage}（{n}番目の発言）が、{other:side}の{later:stage}より後になっています。"
"{side}'s {stage} (turn {n}) is given a second time.": "{side:side}の{stage:stage}（{n}番目の発言）は2回目です。"
"{side}'s {stage} is missing.": "{side:side}の{stage:stage}がありません。"

place:
  whole log: ログ全体
  "{round}, debate {id}": "{round}、試合{id}"

unit:
  debate {id}: 試合 {id}

# Why a record is rejected
not a side; write A or N: 肯定側でも否定側でもありません。A か N と書いてください
"{value} is not a side; write A or N": "{value} は肯定側でも否定側でもありません。A か N と書いてください"
not a criterion of the rubric ({rubric}), which has {criteria}; define your own in parameters/debate_rubrics.csv:
  採点基準 {rubric} の評価項目（{criteria}）にありません。独自の基準は parameters/debate_rubrics.csv に定義してください
outside the rubric ({rubric}), which runs from {n} to {n2}: 採点基準 {rubric} の範囲（{n}〜{n2}）を外れています
the judge has two different ballots, in {places}; keep one: 同じジャッジの判定が{places:as place}で食い違っています。一つだけ残してください
"{judge} has two different ballots; keep one": "{judge} の判定が二つあり、食い違っています。一つだけ残してください"
a score has at most six digits before the point and three after it: 得点は整数部6桁、小数部3桁までです
