# The English sentences of a release in Japanese. display/site/messages.py explains the placeholders.

# Places in a file
place:
  line {n}: "{n}行目"
  row {n}: "{n}行目"
  column {n}: "{n}列目"
  sheet {name}: シート「{name}」
  cell {name}: セル{name}
  header: 見出し行
  top level: ファイル全体
  whole file: ファイル全体
  file name: ファイル名
  "{path} ({place})": "{path}（{place:as place}）"

# What is rejected together. Those of parliament stand here, as it has no other messages.
unit:
  meeting {id}: 会議 {id}
  speech {id}: 発言 {id}
  "{house} roster of {day}": "{house}の名簿（{day}）"
  "{name} on the {house} roster of {day}": "{house}の名簿（{day}）の{name}"
  written question {id}: 質問主意書 {id}
  bill {id}: 議案 {id}
  amendment {id}: 修正 {id}
  the series {name}: 系列 {name}

# Why a file is skipped
no reader takes this kind of file in this folder: このフォルダーでは読み込まない種類のファイルです
not input; it came along in a folder that also holds input: 入力と同じフォルダーにある、入力ではないファイルです
still a template; fill it in and delete its "{mark}" line: ひな形のままです。記入して「{mark}」の行を消してください

# Why a record is rejected. A cause may follow the field and the value that it is about.
"{field}: {cause}": "{field}: {cause:message}"
should be one of {choices}: "{choices} のいずれかにしてください"
the header lacks the column(s) {names}: 見出し行に列 {names} がありません
the file lacks the column(s) {names}: ファイルに列 {names} がありません
"{name} is not a field; did you mean {meant}?": "{name} という項目はありません。{meant} の誤りではありませんか"
"{name} is given twice in one object, with different values": "{name} が一つのオブジェクトに2回あり、値が違います"
"{name} is given twice; keep one": "{name} が重複しています。一つだけ残してください"
"{n} characters long; the limit is {n2}": "{n}字あり、上限の{n2}字を超えています"
larger than {n} MB; split it into several files: "{n} MBを超えています。複数のファイルに分けてください"
marks an invented example; delete the record, or this line if the values are your own: 見本であることを示す印です。レコードを削除するか、自分のデータならこの行を消してください
not valid JSON ({detail}); name a file of one record per line .jsonl: JSONとして読めません（{detail}）。1行に1レコードのファイルは、拡張子を .jsonl にしてください
not a whole gzip file ({detail}); copy it again: gzipファイルが途中で切れています（{detail}）。コピーし直してください
required, but missing or blank: 必須の項目ですが、記入がありません
not a yes or no; write true or false: 真偽値ではありません。true か false と書いてください
not a number; write digits, with a point for decimals and no separators: 数値ではありません。桁区切りなしの数字で書いてください
not a whole number: 整数ではありません
no such day in the calendar: 暦にない日付です
not a date with its full year first; write it as 2025-02-03: 日付として読めません。2025-02-03 のように書いてください
should be a JSON object: JSONのオブジェクトにしてください
should be a valid list: リストにしてください
should be a valid string: 文字列にしてください
should be less than or equal to {n}: "{n}以下にしてください"
should be greater than or equal to {n}: "{n}以上にしてください"
should be greater than {n}: "{n}より大きくしてください"
should be from {n} to {n2}: "{n}から{n2}までの値にしてください"
should be '{value}': "'{value}' にしてください"
should be '{first}' or '{last}': "'{first}'、'{last}' のいずれかにしてください"
"{record} is given differently in {places}; keep one": "{record:as unit} の内容が {places:as place}で食い違っています。一つだけ残してください"
"{unit} is rejected as a whole because of {place}": "{place:as place}に誤りがあるため、{unit:as unit} 全体を除外しました"
"{n} cells under {n2} columns; the row is cut short": "{n2}列に対してセルが{n}個です。行が途中で切れています"
"{n} cells under {n2} columns; quote a cell that holds the delimiter": "{n2}列に対してセルが{n}個です。区切り文字を含むセルは引用符で囲んでください"
a quote is opened here and never closed: ここで開いた引用符が閉じられていません
the column {name} stands twice; remove one: 列 {name} が二つあります。一つにしてください
not valid JSON ({detail}): JSONとして読めません（{detail}）
not valid XML ({detail}): XMLとして読めません（{detail}）
not a readable XLSX workbook ({detail}): XLSXとして読めません（{detail}）
cannot be opened ({detail}): 開けません（{detail}）
not UTF-8, UTF-16, Shift_JIS or EUC-JP text; save it as UTF-8: UTF-8、UTF-16、Shift_JIS、EUC-JP のどれでもありません。UTF-8で保存してください
has a password, or is an Excel 97 workbook; save it as a plain .xlsx: パスワード付きか、Excel 97 形式です。通常の .xlsx で保存してください
a formula has no saved value; open the workbook in a spreadsheet program and save it: 数式の計算結果が保存されていません。表計算ソフトで開いて保存してください

# Of parliament's files
should be 衆議院 or 参議院: 「衆議院」か「参議院」にしてください
should be 衆議院, 参議院 or an assembly's full name, such as 見本市議会: 「衆議院」「参議院」か、「見本市議会」のような議会の正式名にしてください
the header should have the columns {plain}, or those of SmartNews's giin.csv ({names}): 見出し行には、列 {plain} か、スマートニュースの giin.csv の列（{names}）が必要です
not a calendar year, quarter or month; write it as 2024, 2024-Q3 or 2024-11: 暦年・四半期・月として読めません。2024、2024-Q3、2024-11 のように書いてください
the {house} roster of this day lists other members in {path} (only one file has {names}); keep one:
  同じ日の{house}の名簿が {path} にもあり、議員が違います（片方にしかいない人：{names}）。一つだけ残してください
should be the signers' names, the lead first: 提出者の氏名を、筆頭者から順に書いてください
names nobody: 氏名がありません
answered_on ({answered}) is before submitted_on ({submitted}): 答弁日（{answered}）が提出日（{submitted}）より前です
an error reply of the API ({detail}); fetch it again: APIのエラー応答です（{detail}）。取得し直してください
an empty page; fetch it again: ページが空です。取得し直してください
the page is cut short; fetch it again: ページが途中で切れています。取得し直してください
cut short before the end of the page; fetch it again: ページが途中で切れています。取得し直してください
an index page, which holds no question or answer: 一覧のページで、質問も答弁もありません
an index page; the bills are read from the progress pages (経過) that it links: 一覧のページです。議案は、リンク先の経過のページから読み込みます
the progress of a budget, treaty, motion or other business that is no bill: 予算・条約・決議など、法案以外の経過です
a spreadsheet has rounded this id; export the column as text: 表計算ソフトがIDを丸めています。この列は文字列として書き出してください

# Of parameters
no seed is called {name}; did you mean {meant}?: "{name} というパラメーター表はありません。{meant} の誤りではありませんか"
no seed is called {name}: "{name} というパラメーター表はありません"
not in {seed}: "{seed} にありません"
see seeds/ or quality.parameters for the names: 名前は seeds/ か quality.parameters で確認してください
not in {seed}; did you mean {meant}?: "{seed} にありません。{meant} の誤りではありませんか"
required for a new row: 新しい行には必須です
sets nothing; give its {columns}: 何も設定していません。{columns:any} を書いてください

# Checks
no records in {folders}: "{folders:any} にレコードがありません"
"{expected} Found: {found}. Affects {affected}.": "{expected:as expected}見つかった値：{found}。影響する範囲：{affected:as affected}。"
"{expected} Found: {found}.": "{expected:as expected}見つかった値：{found}。"
"Found: {found}. Affects {affected}.": 見つかった値：{found}。影響する範囲：{affected:as affected}。
"Found: {found}.": 見つかった値：{found}。

# Checks against the release before
The table is gone; the release before had it.: 前のリリースにあったテーブルがなくなっています。
It has {n} rows; the release before had {n2}.: 行数が、前のリリースの{n2}行から{n}行に減りました。
It has {n} values; the release before had {n2}.: 値の数が、前のリリースの{n2}件から{n}件に減りました。
"No parameter changed, but {n}% of the values {among} shifted: {n2} had a mean of {n3}, and now {n4} have a mean of {n5}.":
  パラメーターは変わっていませんが、{among:as among}の{n}%がずれました。前は{n2}件で平均{n3}、今回は{n4}件で平均{n5}です。
among:
  in the rows that both releases have: 両方のリリースにある行の値
  other than 0 in the rows that both releases have: 両方のリリースにある行の0以外の値
  other than 0 from the old rows to the new: 新しい行を古い行と比べると、0以外の値

# What the checks that only warn expect. A team's own check has its own words here.
expected:
  Most ratings lie on the scale of 10 to 90, which is what the form offers.: 評価の大半は、用紙にある10〜90の範囲のはずです。
  Every speech names its speaker.: どの発言にも発言者名があるはずです。
  Speeches begin with a label such as ○山田委員, which roles rest on.: 発言は「○山田委員」のような見出しで始まるはずです。役割の判定に使います。
  Speeches link to the official record.: 発言には公式記録へのリンクがあるはずです。
  Core claims are few; over 20 in many cases suggests that every claim was marked core.: 中核の主張は少数のはずです。20件を超える事例が多い場合、すべてを中核にした疑いがあります。
  A review names a case or claim that the data holds; check its id, or add the pilot sheet.: 検証の対象はデータにあるはずです。IDを確かめるか、パイロットのシートを加えてください。
  Few votes go to the side with the lower total; many suggest swapped sides.: 低得点側への投票は少数のはずです。多い場合、側を取り違えた疑いがあります。
  Most debates are complete; debate.findings says what the others lack.: 試合の大半は結果が確定しているはずです。足りないものは各試合の指摘にあります。
  A judge scores within 30 % of the scale from the rest of the panel.: ほかのジャッジとの採点の差は、採点幅の30%以内のはずです。
  A judge's margins are within 60 % of the scale from the rest of the panel's.: ほかのジャッジとの点差の違いは、採点幅の60%以内のはずです。
  A speaker has at most one speech that counts in each round.: 成績に数えるスピーチは、1試合につき1人1回までのはずです。
  A speech scores above 0. A 0 that was entered for an absent speaker lowers their mean.: スピーチの得点は0より大きいはずです。欠席者に0を入れると平均が下がります。
  Ratings stay within odds of about 20,000 to 1 against the reference.: レーティングは、基準に対して約2万対1の範囲に収まるはずです。
  Most claims are within three grades; else one scale may be reversed.: 主張の大半は3段階以内の差のはずです。そうでなければ、尺度が逆の疑いがあります。
  The setting baseline_version names a known version.: 設定 baseline_version は、存在するバージョンのはずです。
  Over 20 errors in most reports suggests that they follow another layout.: 大半の診断に20件を超えるエラーがある場合、書式が違う疑いがあります。
  Positions lie near the poles or between them. Far outside, the two poles' anchors are too alike.: 立場は両極の付近かその間のはずです。大きく外れる場合、両極の例文が似すぎています。
  Some submitter is on a roster. Without parliament/members/ nobody is credited.: 提出者の誰かは名簿にあるはずです。parliament/members/ がないと誰の実績にもなりません。
  The lists hold some bill, and not only budgets or treaties.: 議案の一覧には、予算や条約だけでなく法案もあるはずです。
  A bill seldom has over 100 submitters. Supporters (賛成者) are none.: 提出者が100人を超える法案はまれです。賛成者は提出者に含めません。
  Some question has an answer. Speeches found by a search make no exchanges.: 答弁のある質問があるはずです。検索で集めた発言だけでは質疑になりません。
  Questioners are on a roster; parliament.unmatched_names lists the rest.: 質問者は名簿にあるはずです。ない人は parliament.unmatched_names にあります。
  No house has ever had more than 512 seats.: 議席が512を超えた議院はありません。
  Every label names an item of the data that its task applies to.: ラベルの対象はデータにあるはずです。
  Some speaker or submitter is on a roster. Without parliament/members/ nobody is scored.: 発言者か提出者の誰かは名簿にあるはずです。parliament/members/ がないと誰も採点されません。
  A roster of the same term serves most members; the others have no P6.: 議員の大半には同じ任期の名簿があるはずです。ない議員にはP6が付きません。
  Written and oral questions differ less than tenfold.: 書面と口頭の質問の差は10倍未満のはずです。
  A motion seldom has over 100 movers.: 提出者が100人を超える動議はまれです。
  Divergence lies within ±10; beyond that, the authors started from nearly one place.: 発散は±10以内のはずです。超える場合、投稿者の出発点がほぼ同じです。
  Curl lies within ±10; beyond that, the authors started from nearly one place.: 回転は±10以内のはずです。超える場合、投稿者の出発点がほぼ同じです。
  Each topic has posts, and enough anchors of both stances under the same spelling of its name.: どの話題にも、投稿と、同じ表記の話題名で賛否両方の例文が十分にあるはずです。
  Facts make up a few percent of Japanese minutes.: 固有名や数値は、会議録の数パーセントを占めるはずです。

# What they affect
affected:
  P{n}: P{n}
  Total: 合計
  every deviation, candidate and signal: すべての乖離・候補・収束の兆し
  every parliament score: 議会のすべてのスコア
  every adjusted score: 補正後のすべてのスコア
  members' scores: 議員のスコア
  the Gold flags: Goldの判定
  the Gold flags, the worklist and the summary: Goldの判定、作業リスト、集計
  the reviewers' agreement: 検証者間の一致
  results: 試合結果
  judges: ジャッジの評価
  standings: 成績
  speaker standings: 個人成績
  how far a judge can be trusted: ジャッジの信頼性
  the cycles' figures and the candidates: サイクルの数値と候補
  whether `kb apply` refuses: kb apply を実行できるかどうか
  the allowed ratings, confidence and validity: 許される評価、確度、エラーの有無
  whatever the label was to correct: そのラベルで訂正するはずだった値
