"""Runs dbt in a child process."""
