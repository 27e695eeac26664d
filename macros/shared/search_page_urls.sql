{#-
    A query for the URLs in the `url` column of `urls` that are a search engine's result page.

    Host and path are matched separately, so that a `*` in the host cannot reach into the path. The patterns
    are globs, because DuckDB compiles a regular expression from a table anew for every row.
-#}
{% macro search_page_urls(urls) -%}
    {%- set pattern = '^(?:[a-z]+://)?(?:www[.])?([^/?#:]*)(?::[0-9]+)?/?([^?#]*?)/?([?#].*)?$' -%}
    select distinct addresses.url
    from (
        select
            url,
            regexp_extract(lower(url), '{{ pattern }}', ['host', 'path', 'query']) as parts
        from {{ urls }}
    ) as addresses
    inner join (
        select regexp_extract(lower(page), '{{ pattern }}', ['host', 'path']) as globs
        from {{ ref('search_pages') }}
    ) as pages
        on addresses.parts.host glob pages.globs.host and addresses.parts.path glob pages.globs.path
    where addresses.parts.path || addresses.parts.query != ''
{%- endmacro %}
