"""Groups comments by the point that they make, for dbt's Python model."""
