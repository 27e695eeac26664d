models:
  - name: opinion_topics
    description: >
      One row per topic of the posts or the anchors: its stance plane B, and whether B tells support from
      opposition. The plane's units are standard deviations of the topic's posts. The test columns are null
      where there is no plane, or where some fold's anchors give none.
    columns:
      - {name: topic, data_type: varchar, description: "The topic, as the input names it.", data_tests: [unique]}
      - {name: post_count, data_type: integer, description: Its posts.}
      - {name: wordless_post_count, data_type: integer, description: "Those without a content word, which have no position and enter no window."}
      - {name: author_count, data_type: integer, description: Their distinct authors.}
      - {name: support_anchor_count, data_type: integer, description: Distinct supporting anchor sentences and posts in use.}
      - {name: oppose_anchor_count, data_type: integer, description: Distinct opposing ones.}
      - {name: window_unit, data_type: varchar, description: "`day`, `week`, `month` or `year`; null with no posts."}
      - {name: typical_returning_authors, data_type: double, description: "The median of returning authors over the windows with posts, the first left out; null with one window."}
      - {name: support_x1, data_type: double, description: "B v_up on the stance axis: the mean of the supporting anchors, each placed by a B fitted without it."}
      - {name: support_x2, data_type: double, description: B v_up on the second axis.}
      - {name: oppose_x1, data_type: double, description: "B v_down on the stance axis, held out likewise."}
      - {name: oppose_x2, data_type: double, description: B v_down on the second axis.}
      - {name: stance_dot, data_type: double, description: (B v_up)·(B v_down). Negative if the two sides lie across the topic's mean from each other.}
      - {name: stance_p_value, data_type: double, description: "The share of shuffles of the anchors' labels whose held-out sides lie as far apart, the real labels counted as one."}
      - {name: is_separated, data_type: boolean, description: "stance_dot < 0 with support on its own side, and stance_p_value at most 5 %. If false, do not read the first axis as stance."}
      - {name: no_plane_reason, data_type: varchar, description: "`no posts`, `too few anchors` or `texts too alike`; null if there is a plane."}

  - name: opinion_fields
    description: >
      P7. One row per topic and window from its first post to its last. V is the velocity of the authors who also
      posted in the window before, in plane units per window. divergence = ∂V₁/∂x₁ + ∂V₂/∂x₂ and
      curl = ∂V₂/∂x₁ − ∂V₁/∂x₂, each the mean over those authors of the fit where they started. Read them against
      their shuffled ranges, not against 0. A null field has its reason in no_field_reason.
    data_tests:
      - unique_key: {name: one_field_per_topic_and_window, arguments: {columns: [topic, window_start]}}
    columns:
      - {name: topic, data_type: varchar, description: "The topic, as in parliament.opinion_topics."}
      - {name: window_start, data_type: date, description: The window's first day. Weeks start on Monday.}
      - {name: window_end, data_type: date, description: Its last day.}
      - {name: window_unit, data_type: varchar, description: "`day`, `week`, `month` or `year`."}
      - {name: post_count, data_type: integer, description: Posts in the window that have a content word.}
      - {name: author_count, data_type: integer, description: Their distinct authors.}
      - {name: returning_author_count, data_type: integer, description: Those who also posted in the window before. Each is one sample of V.}
      - {name: drift_x1, data_type: double, description: "Their mean move along the stance axis, positive towards support; null with too few of them or no plane."}
      - {name: drift_x2, data_type: double, description: Their mean move along the second axis.}
      - {name: area_ratio, data_type: double, description: "The area that they cover (√det of their covariance) after the move over that before; null also if they started on one line."}
      - {name: divergence, data_type: double, description: "F_expansion = ∇·V, per window. Noise alone makes it negative."}
      - {name: divergence_shuffled_low, data_type: double, description: The lower end of its 95 % range under shuffled time order.}
      - {name: divergence_shuffled_high, data_type: double, description: The upper end.}
      - {name: divergence_reading, data_type: varchar, description: "`like noise` inside that range; `spreading` above it and `closing in` below it, if area_ratio agrees; else `unclear`. Null with no range."}
      - {name: curl, data_type: double, description: "E_polarization = ∇×V, per window. That a large curl marks an echo chamber is a hypothesis."}
      - {name: curl_shuffled_low, data_type: double, description: The lower end of its 95 % range under shuffled time order.}
      - {name: curl_shuffled_high, data_type: double, description: The upper end.}
      - {name: curl_reading, data_type: varchar, description: "`anticlockwise` above that range, `clockwise` below it, else `like noise`; null with no range."}
      - {name: stance_dot, data_type: double, description: "The topic's (B v_up)·(B v_down) on held-out anchors; null with no plane."}
      - {name: is_separated, data_type: boolean, description: "Whether the topic's plane passed both of its tests; null with no plane."}
      - {name: no_field_reason, data_type: varchar, description: "`first window`, `too few returning authors`, `no cell can be fitted`, or the topic's no_plane_reason; null if there is a field."}

  - name: opinion_field_cells
    description: >
      One row per cell of the grid, for each window that has a field. A topic's windows share one grid. Velocity,
      divergence and curl come from a linear fit of velocity on starting position, weighted by nearness to the
      cell. They are null where too few authors are near.
    data_tests:
      - unique_key: {name: one_row_per_field_cell, arguments: {columns: [topic, window_start, cell_1, cell_2]}}
    columns:
      - {name: topic, data_type: varchar, description: "The topic, as in parliament.opinion_topics."}
      - {name: window_start, data_type: date, description: "The window, as in parliament.opinion_fields."}
      - {name: cell_1, data_type: integer, description: "The cell's place along the stance axis, from 1."}
      - {name: cell_2, data_type: integer, description: Its place along the second axis.}
      - {name: x1, data_type: double, description: "Its centre on the stance axis, positive towards support."}
      - {name: x2, data_type: double, description: Its centre on the second axis.}
      - {name: author_count, data_type: integer, description: Returning authors who started in it. An outer cell takes those beyond the grid too.}
      - {name: nearby_authors, data_type: double, description: "The sum of the weights in its fit; an author in the cell itself counts 1."}
      - {name: v1, data_type: double, description: "V at the centre along the stance axis, in plane units per window."}
      - {name: v2, data_type: double, description: V at the centre along the second axis.}
      - {name: divergence, data_type: double, description: ∇·V of the fit.}
      - {name: divergence_shuffled_low, data_type: double, description: The lower end of its 95 % range under shuffled time order.}
      - {name: divergence_shuffled_high, data_type: double, description: The upper end.}
      - {name: curl, data_type: double, description: ∇×V of the fit.}
      - {name: curl_shuffled_low, data_type: double, description: The lower end of its 95 % range under shuffled time order.}
      - {name: curl_shuffled_high, data_type: double, description: The upper end.}
