seeds:
  - name: search_pages
    description: >-
      The result pages of search engines, which change from day to day and so are evidence of nothing. One row
      per pattern: a host without `www.`, a slash and a path, where `*` stands for any characters.
    config:
      column_types: {page: varchar, description: varchar}
      meta: {is_open: true}
