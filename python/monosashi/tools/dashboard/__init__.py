"""`monosashi dashboard`: dbt's metrics as a dashboard of Apache Superset.

A semantic model becomes a dataset (`datasets`), a metric one SQL aggregate of it (`formulas`), and a saved
query a chart (`charts`). `bundle` packs them in Superset's format, and `server` runs Superset on that.
"""
