{#-
    The hooks around every run. The functions that they call come from the plugin that profiles.yml names,
    python/monosashi/build/dbt/plugin.py.
-#}

{#- Lands the data folders in the schema `raw`, and fails if the input is bad. -#}
{% macro land_data() -%}
    {%- if execute -%}
        {%- set run = {
            'command': flags.WHICH,
            'selected': selected_resources,
            'allow_rejects': var('allow_rejects', false) is sameas true,
            'is_trial': invocation_args_dict.get('empty') or 'sample' in invocation_args_dict,
        } -%}
        select if(fault = '', null, error(chr(10) || fault))
        from (select system.main.monosashi_begin({{ quoted(tojson(run)) }}) as fault)
    {%- endif -%}
{%- endmacro %}

{#- Records what was built, from which `monosashi publish` and `monosashi build` learn what is out of date. -#}
{% macro record_results(results) -%}
    {%- if execute and results -%}
        {%- set statuses = zip(results | map(attribute='node.unique_id'), results | map(attribute='status')) -%}
        {%- set run = {'invocation': invocation_id, 'results': statuses | list} -%}
        select system.main.monosashi_end({{ quoted(tojson(run)) }})
    {%- endif -%}
{%- endmacro %}
