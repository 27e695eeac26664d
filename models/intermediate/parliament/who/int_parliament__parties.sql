-- The party behind each name of a faction (会派). One row per faction name in any roster or speech.
--
-- This is how a roster's 自民 is matched to a speech's 自由民主党・無所属の会.
with factions as (
    select faction from {{ source('parliament', 'seats') }}
    union distinct
    select speaker_faction as faction from {{ ref('stg_parliament__utterances') }}
    where speaker_faction is not null
),

keyed as (
    select
        faction,
        upper({{ in_common_forms(plain_text('faction'), 'kanji_forms') }}) as faction_key
    from factions
),

prefixes as (
    select
        party,
        upper({{ in_common_forms(plain_text('prefix'), 'kanji_forms') }}) as prefix
    from {{ ref('faction_parties') }}
),

-- 無 and 無所属（議長） are independents, but 無限の会 and 無所属クラブ are factions.
matched as (
    select
        keyed.faction,
        keyed.faction_key,
        first(prefixes.party order by length(prefixes.prefix) desc, prefixes.party asc) as seeded_party
    from keyed
    left join prefixes
        on if(
                prefixes.party = '無所属',
                prefixes.prefix in (keyed.faction_key, regexp_replace(keyed.faction_key, '\(.*\)$', '')),
                starts_with(keyed.faction_key, prefixes.prefix)
            )
    group by keyed.faction, keyed.faction_key
)

select
    *,
    coalesce(seeded_party = '無所属', false) as is_independent,
    coalesce(seeded_party, nullif(split_part(faction_key, '・', 1), '無所属'), faction_key) as party
from matched
