"""The checks that can stop a release, apart from dbt's own tests."""
