"""Layer 1: what dbt's Python models share: their types, their parameters and the reuse of unchanged rows."""
