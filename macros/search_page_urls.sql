{#-
    A query for those values of the `url` column of `urls` that are a search engine's result page.
    Host and path are matched apart, so that a `*` in the host cannot reach into the path. Globs, because
    DuckDB compiles a regular expression from a table anew for every row.
-#}
{% macro search_page_urls(urls) -%}
    select distinct addresses.url
    from (
        select
            url,
            regexp_extract(
                lower(url),
                '^(?:[a-z]+://)?(?:www\.)?([^/?#:]*)(?::\d+)?/?([^?#]*?)/?([?#].*)?$',
                ['host', 'path', 'query']
            ) as parts
        from {{ urls }}
    ) as addresses
    inner join (
        select
            split_part(lower(page), '/', 1) as host_glob,
            regexp_replace(lower(page), '^[^/]*/?', '') as path_glob
        from {{ ref('search_pages') }}
    ) as pages
        on addresses.parts.host glob pages.host_glob and addresses.parts.path glob pages.path_glob
    where addresses.parts.path || addresses.parts.query != ''
{%- endmacro %}
