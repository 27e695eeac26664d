models:
  - name: bills
    description: >
      One row per bill (法律案), merged from all that the inputs report of it. A carried-over bill has one row.
    columns:
      - {name: bill_id, data_type: varchar, description: "Kind, submitted session and number, such as `衆法-217-10`.", data_tests: [unique]}
      - {name: session, data_type: integer, description: "Where it counts: the session that enacts it, else the first whose data lists it."}
      - {name: submitted_session, data_type: integer, description: The session in which it was submitted (提出回次).}
      - {name: kind, data_type: varchar, description: "衆法 or 参法 from members of either house, 閣法 from the cabinet."}
      - {name: number, data_type: integer, description: Its number within that session and kind.}
      - {name: title, data_type: varchar, description: Its title (件名).}
      - {name: submitting_body, data_type: varchar, description: "内閣, or a chair's title such as 総務委員長; null where members submit it or the user names its drafters."}
      - {name: submitters, data_type: varchar, description: "The names given, lead first, separated by `; `; null if none is."}
      - {name: submitter_count, data_type: integer, description: "All submitters, named or not; null if unknown or the cabinet."}
      - {name: is_committee_bill, data_type: boolean, description: Whether some report files it in a committee chair's name.}
      - {name: bill_class, data_type: varchar, description: "By its title: `new_act`, `several_acts`, `partial_revision`, or a class of the user's; null if none matches."}
      - {name: weight, data_type: double, description: "W_bill: the weight given, else its class's; 0 for the cabinet's and a chair's. Null with no weight and no class."}
      - {name: weight_parameter, data_type: varchar, description: "The row of quality.parameters that gave the weight; null if none did."}
      - {name: stage, data_type: varchar, description: "The furthest it got: `submitted`, `referred`, `voted` (and lost), `passed_one_house` or `enacted`."}
      - {name: is_enacted, data_type: boolean, description: V_pass.}
      - {name: submitted_on, data_type: date, description: The day of submission; null if no report gives it.}
      - {name: taken_up_on, data_type: date, description: "The day of its first step in `session`; null if no report gives one."}
      - {name: promulgated_on, data_type: date, description: The day of promulgation (公布); null if none is reported.}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: "The input file that gave title and submitters, as in quality.files."}
      - {name: place, data_type: varchar, description: The line in that file.}

  - name: amendments
    description: >
      One row per amendment (修正案). impact is the Jensen–Shannon divergence between the word distributions of
      its text before and after.
    columns:
      - {name: amendment_id, data_type: varchar, description: Its id in the input.}
      - {name: bill_id, data_type: varchar, description: "The bill that it amends, which need not be in parliament.bills."}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: The house in which it was moved; null if not given.}
      - {name: title, data_type: varchar, description: "The bill's title, or its id if the bill is not in the data, and に対する修正案."}
      - {name: submitting_body, data_type: varchar, description: 内閣 or a chair's title; null where members submit it.}
      - {name: submitters, data_type: varchar, description: "The names given, lead first, separated by `; `; null if none is."}
      - {name: submitter_count, data_type: integer, description: "All submitters, named or not; null for a submitting_body."}
      - {name: is_adopted, data_type: boolean, description: Whether it was adopted.}
      - {name: weight, data_type: double, description: "W_amend: the weight given, else 5 if adopted and 0 if not."}
      - {name: weight_parameter, data_type: varchar, description: "The row of quality.parameters that gave the weight; null if the input did."}
      - {name: impact, data_type: double, description: "I_impact in bits, from 0 (the same words) to 1 (none in common, or one side empty)."}
      - {name: entropy_before, data_type: double, description: "The entropy of the words before, in bits; 0 for an empty side."}
      - {name: entropy_after, data_type: double, description: The same after.}
      - {name: entropy_change, data_type: double, description: entropy_after − entropy_before. It earns nothing.}
      - {name: before_word_count, data_type: integer, description: Words before.}
      - {name: after_word_count, data_type: integer, description: Words after.}
      - {name: text_before, data_type: varchar, description: The passage as it stood; empty for an insertion.}
      - {name: text_after, data_type: varchar, description: The passage as amended; empty for a deletion.}
      - {name: submitted_on, data_type: date, description: The day on which it was moved; null if not given.}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: "The input file, as in quality.files."}
      - {name: place, data_type: varchar, description: The line in that file.}

  - name: bill_credits
    description: >
      One row per member and bill or amendment that they submitted. credit is contribution_ratio × weight ×
      is_enacted for a bill, and contribution_ratio × weight × impact for an amendment. p5_raw is its sum.
    columns:
      - {name: session, data_type: integer, description: The session in which it counts.}
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: bill_id, data_type: varchar, description: "The bill, or the bill amended."}
      - {name: amendment_id, data_type: varchar, description: The amendment; null on a bill's row.}
      - {name: member_name, data_type: varchar, description: Their name.}
      - {name: title, data_type: varchar, description: The title of the bill or amendment.}
      - {name: is_lead, data_type: boolean, description: Whether they are named first (筆頭提出者).}
      - {name: is_as_chair, data_type: boolean, description: Whether they only filed it as a committee's chair.}
      - {name: stage, data_type: varchar, description: "How far the bill got, as in parliament.bills; null for an amendment."}
      - {name: contribution_ratio, data_type: double, description: "C_ratio: 2 for the lead or 1 for another, over the number of submitters plus 1."}
      - {name: weight, data_type: double, description: W_bill or W_amend.}
      - {name: is_enacted, data_type: boolean, description: "Whether the bill was enacted, or the amendment adopted."}
      - {name: impact, data_type: double, description: I_impact; null for a bill.}
      - {name: credit, data_type: double, description: What it adds to P5 before the modality correction.}
      - {name: taken_up_on, data_type: date, description: The day of its first step in the session; null if unknown.}
      - {name: mention_id, data_type: varchar, description: "The item_id by which a label corrects the member, such as `衆法-217-10/3`."}
      - {name: url, data_type: varchar, description: "{{ doc('official_url') }}"}
      - {name: path, data_type: varchar, description: "The input file, as in quality.files."}
      - {name: place, data_type: varchar, description: The line in that file.}

  - name: member_bills
    description: >
      One row per member and session with a row in bill_credits: their bills by the furthest stage reached.
      The five stages add up to bill_count.
    columns:
      - {name: session, data_type: integer, description: The session in which the bills count.}
      - {name: member_id, data_type: varchar, description: "The member, as in parliament.members."}
      - {name: member_name, data_type: varchar, description: Their name.}
      - {name: bill_count, data_type: bigint, description: "Bills that name them as a submitter, except as a chair."}
      - {name: led_bill_count, data_type: bigint, description: Those that name them first.}
      - {name: only_submitted_count, data_type: bigint, description: Those with no further step reported.}
      - {name: referred_count, data_type: bigint, description: "Those referred to a committee (付託), and no more."}
      - {name: voted_count, data_type: bigint, description: Those that lost their first plenary vote.}
      - {name: passed_one_house_count, data_type: bigint, description: Those that passed a house and did not become law.}
      - {name: enacted_count, data_type: bigint, description: Those enacted.}
      - {name: chaired_bill_count, data_type: bigint, description: Committee bills that they filed as chair.}
      - {name: amendment_count, data_type: bigint, description: Amendments that they submitted.}
      - {name: adopted_amendment_count, data_type: bigint, description: Those adopted.}
