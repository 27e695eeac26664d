sources:
  - name: opinion
    description: The accepted posts and anchor sentences from the data folder's parliament/, for P7.
    schema: raw
    tables:
      - {name: posts, identifier: parliament_posts, description: One row per post and topic. Its authors are never published.}
      - name: anchors
        identifier: parliament_anchors
        description: One row per anchor, an example sentence that supports or opposes a topic.
