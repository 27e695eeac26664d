models:
  - name: int_parliament__post_analysis_cache
    description: >
      Sentences and content words per distinct text of a post or anchor. A cache: it keeps the rows of deleted
      texts, so it is always joined to the current ones.

  - name: int_parliament__post_vector_cache
    description: The vector of each distinct text of a post or anchor, as bytes. A cache like the analyses.

  - name: int_parliament__stance_planes
    description: One row per topic that has a plane, with the topic's mean, B, and the tests of B.

  - name: int_parliament__post_positions
    description: One row per post, with its author and its place on the plane. It is never published.

  - name: int_parliament__opinion_fits
    description: One row per window with enough returning authors, with its divergence, curl and cells.
