sources:
  - name: opinion
    schema: raw
    tables:
      - {name: posts, identifier: parliament_posts, description: One row per post and topic. Its authors are never published.}
      - {name: anchors, identifier: parliament_anchors, description: One row per anchor sentence.}
