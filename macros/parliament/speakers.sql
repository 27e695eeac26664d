{#-
    The kind of speaker in the Diet (member, minister, official, witness, sponsor or chair), from the speech's
    `title` and other fields.
-#}
{% macro diet_speaker() -%}
    case
        when regexp_matches(title, {{ cue('official_title') }}) then 'official'
        when speaker_role is not null or regexp_matches(title, {{ cue('witness_title') }}) then 'witness'
        when regexp_matches(title, {{ cue('minister_title') }}) then 'minister'
        when regexp_matches(title, {{ cue('chair_title') }}) then 'chair'
        when regexp_matches(title, {{ cue('sponsor_title') }}) then 'sponsor'
        when speaker_position is null then 'member'
        when regexp_matches(speaker_position, {{ cue('minister_title') }}) then 'minister'
        when ends_with(title, '君') then if(speaker_faction is null, 'witness', 'member')
        else 'official'
    end
{%- endmacro %}

{#-
    The kind of speaker in a prefectural or city assembly, where the label is often all there is. Many minutes
    mark whoever asks with ◆ and whoever answers with ◎. int_parliament__turns decides from their words what a
    `deputy` is.
-#}
{% macro assembly_speaker() -%}
    case
        when speaker_mark = '◆' then 'member'
        when regexp_matches(title, {{ cue('official_title') }}) then 'official'
        when regexp_matches(title, {{ cue('witness_title') }}) then 'witness'
        when regexp_matches(title, {{ cue('local_head_title') }}) then 'minister'
        when regexp_matches(title, {{ cue('local_official_title') }}) then 'official'
        when regexp_matches(title, {{ cue('local_member_title') }})
            then if(speaker_mark = '◎', 'sponsor', 'member')
        when ends_with(title, '理事') and (is_plenary or speaker_mark = '◎') then 'official'
        -- A committee's chair comes to the plenary to report, and answers for the report.
        when regexp_matches(title, {{ cue('chair_title') }}) and is_plenary and not contains(title, '議長')
            then 'sponsor'
        when regexp_matches(title, {{ cue('deputy_title') }}) then 'deputy'
        when regexp_matches(title, {{ cue('chair_title') }}) then 'chair'
        when speaker_mark = '◎' or speaker_position is not null then 'official'
        else 'member'
    end
{%- endmacro %}
