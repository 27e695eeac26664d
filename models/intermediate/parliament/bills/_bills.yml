models:
  - name: int_parliament__amendment_words
    description: >-
      How often each word occurs in an amendment's text before and after. One row per amendment and word.

  - name: int_parliament__submitters
    description: >-
      The submitters of bills and amendments, with their share of the credit. One row per name on a bill or
      amendment.
