models:
  - name: evaluations
    description: >
      One row per ticker, cycle and claim: the AI's score beside Y's.
    data_tests:
      - unique_key: {name: feedback_evaluations_key, arguments: {columns: [evaluation_id]}}
    columns:
      - &ticker {name: ticker, data_type: varchar, description: "The stock, in capitals."}
      - &cycle {name: cycle, data_type: integer, description: The round of feedback.}
      - &claim_id {name: claim_id, data_type: varchar, description: "The claim's id within its run, as written."}
      - &evaluation_id
        name: evaluation_id
        data_type: varchar
        description: "`c<cycle>-<ticker>-<claim_id>`; it also names the claim's comment."
      - &ai_confidence {name: ai_confidence, data_type: "decimal(9,6)", description: "The AI's score, from 0 to 100."}
      - &y_confidence {name: y_confidence, data_type: "decimal(9,6)", description: Y's score; null if unrated.}
      - &deviation {name: deviation, data_type: "decimal(9,6)", description: AI − Y; null if unrated.}
      - &is_significant
        name: is_significant
        data_type: boolean
        description: "Whether |deviation| is over 20; null if unrated."
      - &y_comment {name: y_comment, data_type: varchar, description: Y's comment; null if blank.}
      - &is_generalizable
        name: is_generalizable
        data_type: boolean
        description: Whether Y said that it applies to other stocks; null if unsure or unsaid.
      - &generalizable_comment
        name: generalizable_comment
        data_type: varchar
        description: What Y added to that; null if blank.
      - &rule
        name: rule
        data_type: varchar
        description: "The existing KB1 rule that the claim is tied to, as written; null if none."
      - &claim_text
        name: claim_text
        data_type: varchar
        description: "From the sheet, else from structured.json; null if neither has it."
      - {name: kb_version, data_type: varchar, description: The version that the AI ran with; null if not given.}
      - name: is_on_sheet
        data_type: boolean
        description: False for a claim of structured.json that the sheet leaves out.
      - &path {name: path, data_type: varchar, description: "The file, as in quality.files."}
      - &place {name: place, data_type: varchar, description: The line or JSON path.}

  - name: sheets
    description: >
      One row per ticker and cycle: how far the AI and Y agree on one report.
    data_tests:
      - unique_key: {name: feedback_sheets_key, arguments: {columns: [ticker, cycle]}}
    columns:
      - *ticker
      - *cycle
      - {name: kb_version, data_type: varchar, description: The version that the AI ran with; null if not given.}
      - {name: rated_on, data_type: date, description: The sheet's date; null if not given.}
      - {name: industry, data_type: varchar, description: As written; null if not given.}
      - &claim_count
        name: claim_count
        data_type: bigint
        description: "Claims, unrated ones included; null without any sheet."
      - &rated_count {name: rated_count, data_type: bigint, description: Claims that Y rated.}
      - &unrated_count {name: unrated_count, data_type: bigint, description: Claims that Y left unrated.}
      - &mean_abs_deviation
        name: mean_abs_deviation
        data_type: double
        description: "Mean of |AI − Y|; null if nothing is rated."
      - &bias
        name: bias
        data_type: double
        description: Mean of AI − Y; above 0 the AI is overconfident. Null if nothing is rated.
      - &significant_count
        name: significant_count
        data_type: bigint
        description: Claims with a significant deviation.
      - &weighted_kappa
        name: weighted_kappa
        data_type: double
        description: Cohen's kappa with quadratic weights; null if all scores are one value.
      - &correlation
        name: correlation
        data_type: double
        description: Pearson's; null if either rater's scores are all one value.
      - &comment_count {name: comment_count, data_type: bigint, description: Claims with a non-blank y_comment.}
      - &comment_rate {name: comment_rate, data_type: double, description: comment_count / claim_count.}
      - &feedback_volume
        name: feedback_volume
        data_type: varchar
        description: "`high` from a rate of 1/2, `medium` from 1/4, `low` above 0, else `none`."
      - {name: overall_feedback, data_type: varchar, description: Y's verdict on the whole report; null if blank.}
      - {name: is_aligned, data_type: boolean, description: Whether that says 概ね沿っている without denying or doubting it.}
      - name: run_id
        data_type: varchar
        description: The research tree or structured.json that it answers; null if none is known.
      - *path

  - name: cycles
    description: >
      One row per cycle, pooled over its sheets, with the four signs of convergence. Nothing in it depends
      on a later cycle. A signal needs consecutive cycle numbers.
    data_tests:
      - unique_key: {name: feedback_cycles_key, arguments: {columns: [cycle]}}
    columns:
      - *cycle
      - {name: tickers, data_type: "varchar[]", description: "The cycle's tickers, sorted."}
      - name: kb_version
        data_type: varchar
        description: The highest version among its sheets; null if none gives one.
      - {name: rated_on, data_type: date, description: The latest date among its sheets; null if none gives one.}
      - *claim_count
      - *rated_count
      - *unrated_count
      - *mean_abs_deviation
      - *bias
      - *significant_count
      - *weighted_kappa
      - *correlation
      - *comment_count
      - *comment_rate
      - *feedback_volume
      - {name: candidate_count, data_type: bigint, description: Candidates that first qualify in this cycle.}
      - {name: is_aligned, data_type: boolean, description: Whether every sheet is aligned.}
      - name: is_low_volume_signal
        data_type: boolean
        description: >
          Volume `low` or `none` for 2 cycles running. A cycle with nothing entered, or with the finding
          `comments_unread`, does not count.
      - name: is_small_deviation_signal
        data_type: boolean
        description: Mean deviation at most 10 for 2 cycles running.
      - name: is_no_candidate_signal
        data_type: boolean
        description: >
          No new candidate for 2 cycles running. A cycle with nothing entered, or with the finding
          `comments_unread`, does not count.
      - {name: is_aligned_signal, data_type: boolean, description: Aligned for 3 cycles running.}
      - name: signals_met
        data_type: integer
        description: How many of the four hold. A person decides whether to stop.

  - name: feedback_summary
    description: >
      One row: agreement over all sheets, and the pass rate of the regression test. No row without a sheet
      or a tested version.
    columns:
      - *claim_count
      - *rated_count
      - *unrated_count
      - *mean_abs_deviation
      - *bias
      - *significant_count
      - *weighted_kappa
      - *correlation
      - *comment_count
      - *comment_rate
      - *feedback_volume
      - name: tested_version_count
        data_type: bigint
        description: "Versions after the baseline that have a rerun, whole or not."
      - {name: passed_version_count, data_type: bigint, description: Those that pass.}
      - {name: pass_rate, data_type: double, description: passed / tested; null if none is tested.}

  - name: rule_consistency
    description: >
      One row per existing rule: whether it led to different results for different tickers. A spread is the
      highest ticker mean minus the lowest, and null with fewer than two tickers.
    data_tests:
      - unique_key: {name: feedback_rule_consistency_key, arguments: {columns: [rule_id]}}
    columns:
      - name: rule_id
        data_type: varchar
        description: "The rule in lower case; `rule_4` for `Rule 04`, `ルール4` or `4`."
      - {name: rule, data_type: varchar, description: One of its spellings.}
      - {name: ticker_count, data_type: bigint, description: Tickers that it was applied to.}
      - {name: claim_count, data_type: bigint, description: Claims that it was applied to.}
      - *significant_count
      - {name: lowest_ticker, data_type: varchar, description: The ticker with the lowest mean AI score.}
      - {name: highest_ticker, data_type: varchar, description: The ticker with the highest.}
      - {name: ai_spread, data_type: double, description: Spread of the AI's scores.}
      - {name: y_spread, data_type: double, description: Spread of Y's scores.}
      - name: bias_spread
        data_type: double
        description: Spread of AI − Y; small where Y tells the tickers apart as the AI does.
      - {name: is_inconsistent, data_type: boolean, description: Whether ai_spread is over 20; null with one ticker.}

  - name: feedback_comments
    description: >
      One row per comment that says more than assent, with the point that it makes.
    data_tests:
      - unique_key: {name: feedback_comments_key, arguments: {columns: [evaluation_id]}}
      - same_row_count:
          name: feedback_comments_are_all_grouped
          arguments: {other: "ref('int_feedback__comment_texts')"}
    columns:
      - *evaluation_id
      - *ticker
      - *cycle
      - *claim_id
      - {name: text, data_type: varchar, description: "y_comment or, failing that, generalizable_comment."}
      - {name: is_style, data_type: boolean, description: Whether it is only about wording.}
      - name: point_id
        data_type: varchar
        description: The evaluation_id of the point's first comment; null for style.
      - name: point_name
        data_type: varchar
        description: "The catalogue's name, the user's, or the start of that comment; null for style."
      - name: known_point
        data_type: varchar
        description: Its key in the seed feedback_points; null outside the catalogue.
      - name: match_score
        data_type: double
        description: The score that placed it; null if it began a group or was regrouped.
      - {name: is_regrouped, data_type: boolean, description: Whether comment_groups.csv changed its group.}

  - name: kb_candidate_history
    description: >
      One row per candidate and cycle in which its evidence changed, as it stood then. Later cycles change
      nothing here but is_superseded.
    data_tests:
      - unique_key: {name: feedback_kb_candidate_history_key, arguments: {columns: [candidate_id, cycle]}}
    columns:
      - &candidate_id
        name: candidate_id
        data_type: varchar
        description: "The id of the point's first comment, `fewshot-<ticker>` or `adjust-<rule>`."
      - *cycle
      - {name: is_new, data_type: boolean, description: Whether it first qualifies in this cycle.}
      - &type
        name: type
        data_type: varchar
        description: "`new_rule`, `new_pattern`, `new_fewshot` or `threshold_adjustment`."
      - &target_kb {name: target_kb, data_type: varchar, description: "`KB1`, `KB2` or `KB3`."}
      - {name: name, data_type: varchar, description: The proposed name.}
      - {name: description, data_type: varchar, description: The proposed definition.}
      - &note {name: note, data_type: varchar, description: What Y should know before deciding; null if nothing.}
      - *rule
      - name: distance
        data_type: double
        description: Wasserstein distance in points; null unless it is a worked example.
      - &reproduction_count
        name: reproduction_count
        data_type: bigint
        description: Distinct tickers among the sources.
      - {name: evaluation_ids, data_type: "varchar[]", description: Its sources up to this cycle.}
      - name: is_superseded
        data_type: boolean
        description: Whether all these gaps later went to a new rule or pattern.

  - name: kb_candidates
    description: >
      One row per candidate for the knowledge base, as of the last cycle, with Y's decision. A superseded
      adjustment stays only if Y has decided on it.
    data_tests:
      - unique_key: {name: feedback_kb_candidates_key, arguments: {columns: [candidate_id]}}
    columns:
      - *candidate_id
      - {name: cycle, data_type: integer, description: The cycle in which it first qualified.}
      - *type
      - *target_kb
      - {name: name, data_type: varchar, description: "Y's wording, else the proposed one."}
      - {name: description, data_type: varchar, description: "Y's wording, else the proposed one."}
      - *note
      - *rule
      - name: current_threshold
        data_type: varchar
        description: The rule's present threshold; null until Y fills it in.
      - {name: proposed_threshold, data_type: varchar, description: Its new threshold; null until Y fills it in.}
      - *reproduction_count
      - {name: latest_cycle, data_type: integer, description: The last cycle that changed its evidence.}
      - name: y_approval_status
        data_type: varchar
        description: "`pending`, `approved`, `needs_revision`, `rejected` or `on_hold`."
      - {name: y_comment, data_type: varchar, description: Y's remark on the decision; null if none.}
      - name: target_file
        data_type: varchar
        description: The KB file that the approval says to extend; null if it names none.
      - {name: decision_path, data_type: varchar, description: The file that holds the decision; null without one.}
      - name: applied_in
        data_type: varchar
        description: "The KB version that took it in; null if none did, or it was rolled back."

  - name: kb_candidate_sources
    description: >
      One row per candidate and evaluation behind it.
    data_tests:
      - unique_key: {name: feedback_kb_candidate_sources_key, arguments: {columns: [candidate_id, evaluation_id]}}
    columns:
      - *candidate_id
      - *ticker
      - *cycle
      - *claim_id
      - *evaluation_id
      - *claim_text
      - *ai_confidence
      - *y_confidence
      - *deviation
      - *is_significant
      - *y_comment
      - *is_generalizable
      - *generalizable_comment
      - *path
      - *place

  - name: kb_versions
    description: >
      One row per KB version that the history, a rerun or a sheet names. The columns from is_current to
      source come from kb_version.json, and are null where it is silent.
    data_tests:
      - unique_key: {name: feedback_kb_versions_key, arguments: {columns: [kb_version]}}
    columns:
      - &kb_version {name: kb_version, data_type: varchar, description: "The KB version, spelt `v1.2.0`."}
      - {name: position, data_type: bigint, description: 1 for the lowest version.}
      - {name: is_baseline, data_type: boolean, description: Whether the regression test compares with it.}
      - {name: is_current, data_type: boolean, description: Whether the KB is at this version.}
      - {name: is_rolled_back, data_type: boolean, description: Whether a rollback undid it.}
      - {name: released_on, data_type: date, description: Its date.}
      - {name: description, data_type: varchar, description: What changed.}
      - {name: kb1_rule_count, data_type: integer, description: Rules.}
      - {name: kb2_pattern_count, data_type: integer, description: Error patterns.}
      - {name: kb3_fewshot_count, data_type: integer, description: Worked examples.}
      - {name: source, data_type: varchar, description: The feedback that it came from.}
      - {name: rerun_claim_count, data_type: bigint, description: Rated claims in its rerun.}
      - name: mean_abs_deviation
        data_type: double
        description: "Mean |AI − Y| of its whole rerun; null without one."
      - name: large_gap_count
        data_type: bigint
        description: Claims of that rerun off by more than 30; null without one.
      - name: feedback_mean_abs_deviation
        data_type: double
        description: "Mean |AI − Y| of the sheets made under it; null without any."

  - name: regression_claims
    description: >
      One row per rerun version after the baseline and claim of the baseline. The version's columns are null
      where its rerun leaves the claim out.
    data_tests:
      - unique_key: {name: feedback_regression_claims_key, arguments: {columns: [kb_version, ticker, claim_id]}}
    columns:
      - *kb_version
      - *ticker
      - *claim_id
      - *ai_confidence
      - *y_confidence
      - *deviation
      - {name: baseline_ai_confidence, data_type: "decimal(9,6)", description: The AI's score under the baseline.}
      - {name: baseline_y_confidence, data_type: "decimal(9,6)", description: Y's score in the baseline's rerun.}
      - {name: baseline_deviation, data_type: "decimal(9,6)", description: The first minus the second.}
      - *path
      - *place

  - name: regression_tickers
    description: >
      One row per rerun version after the baseline and ticker of the baseline.
    data_tests:
      - unique_key: {name: feedback_regression_tickers_key, arguments: {columns: [kb_version, ticker]}}
    columns:
      - *kb_version
      - *ticker
      - &shared_claim_count
        name: claim_count
        data_type: bigint
        description: Claims that both the version and the baseline have.
      - &missing_claim_count
        name: missing_claim_count
        data_type: bigint
        description: Baseline claims that the rerun leaves out.
      - &shared_mean_abs_deviation
        name: mean_abs_deviation
        data_type: double
        description: "The version's mean |AI − Y| on the shared claims; null without any."
      - &baseline_mean_abs_deviation
        name: baseline_mean_abs_deviation
        data_type: double
        description: "The baseline's, on the same claims."
      - &mean_change
        name: mean_change
        data_type: double
        description: The first minus the second; above 0 is worse.
      - &large_gap_count
        name: large_gap_count
        data_type: bigint
        description: Shared claims that the version misses by more than 30.
      - &baseline_large_gap_count
        name: baseline_large_gap_count
        data_type: bigint
        description: The same for the baseline.
      - name: is_within_limit
        data_type: boolean
        description: Whether mean_change is at most 10; null without shared claims.
      - name: is_kb3_example
        data_type: boolean
        description: Whether that version's KB holds the ticker as an example.

  - name: regressions
    description: >
      One row per version after the baseline. It passes when its rerun has every baseline claim and meets
      all three criteria. Figures and criteria are null where there is nothing to compare.
    data_tests:
      - unique_key: {name: feedback_regressions_key, arguments: {columns: [kb_version]}}
    columns:
      - *kb_version
      - name: baseline_version
        data_type: varchar
        description: What it is compared with; null if the setting names no known version.
      - name: status
        data_type: varchar
        description: "`pass`, `fail`, `incomplete` (baseline claims are missing) or `untested` (no rerun)."
      - *shared_claim_count
      - *missing_claim_count
      - *shared_mean_abs_deviation
      - *baseline_mean_abs_deviation
      - *mean_change
      - *large_gap_count
      - *baseline_large_gap_count
      - {name: is_mean_within_limit, data_type: boolean, description: Whether mean_change is at most 2.}
      - name: is_large_gap_count_within_limit
        data_type: boolean
        description: Whether the number of large gaps has not grown.
      - name: is_every_ticker_within_limit
        data_type: boolean
        description: Whether no ticker's mean worsens by more than 10.
      - {name: worst_ticker, data_type: varchar, description: The ticker with the highest mean_change.}
      - {name: worst_ticker_change, data_type: double, description: That change.}
      - name: kb3_tickers
        data_type: "varchar[]"
        description: Rerun tickers that are also KB3 examples; null if none.

  - name: feedback_findings
    description: >
      One row per thing that is amiss in the loop without being bad input. Columns that do not apply to a
      kind are null.
    columns:
      - {name: kind, data_type: varchar, description: What is amiss; docs/guides/feedback.md lists the kinds.}
      - *cycle
      - *ticker
      - *claim_id
      - *kb_version
      - *candidate_id
      - {name: detail, data_type: varchar, description: A sentence with the values.}
      - *path
      - *place
