raw.parliament_posts:
  - update raw.parliament_posts set posted_on = '2925-01-01'
parliament.opinion_topics:
  - update parliament.opinion_topics set stance_p_value = 0, no_plane_reason = 'too few anchors'
  - delete from parliament.opinion_topics
parliament.opinion_fields:
  - update parliament.opinion_fields set returning_author_count = author_count + 1, divergence = -40, curl = 40
