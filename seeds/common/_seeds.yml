seeds:
  - name: search_pages
    description: >
      The result pages of search engines, which change from day to day and so are evidence of nothing.
      A page is a host without `www.`, a slash and a path; `*` stands for any characters.
    config:
      column_types: {page: varchar, description: varchar}
      meta: {is_open: true}
