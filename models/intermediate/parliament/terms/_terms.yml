models:
  - name: int_parliament__committee_expectations
    description: >-
      What a member's colleagues get in each committee in which the member asked, over a term of office. One
      row per member, term, score and committee.

  - name: int_parliament__dated_items
    description: >-
      The items behind members' scores, each with its day, its term of office (任期), its committee and the
      member's faction and side on that day. One row per member, session, score, summand and item.

  - name: int_parliament__group_scores
    description: >-
      The rates of factions, committees and sides over a term of office. One row per term, house, group and
      score.

  - name: int_parliament__pooled_estimates
    description: >-
      Each member's rate, drawn towards their house's by how little evidence it has. One row per member, term
      and score that is a rate.

  - name: int_parliament__term_evidence
    description: >-
      The input of the bootstrap for terms of office. One row per term, house, thing scored, score, summand
      and unit.

  - name: int_parliament__term_factions
    description: >-
      The one name by which a Diet party's faction goes in a term of office. One row per term, house and name
      that a roster or a speech gives to such a faction.

  - name: int_parliament__term_halves
    description: >-
      The correlation between scores from random halves of a term. One row per term, house, kind and score.

  - name: int_parliament__term_intervals
    description: >-
      Each score of a term of office with its bootstrap interval. One row per term, thing scored and score.

  - name: int_parliament__term_items
    description: >-
      The items behind members' scores that fall in a known term of office (任期). One row per member, session,
      score, summand and item.

  - name: int_parliament__term_members
    description: >-
      A member's latest faction and seats in a term of office, and their side. One row per member, house and
      term.

  - name: int_parliament__term_units
    description: >-
      The items of a term of office, summed by the unit that is resampled. One row per member, session, score,
      summand and unit.
