"""Failures that the command line reports in a line or two, each with its exit status."""


class MonosashiError(Exception):
    """Neither the data's fault nor the caller's: a missing model, a second build, a full disk."""

    exit_status = 3


class DataError(MonosashiError):
    """Rejected records or a failed contract."""

    exit_status = 1


class UsageError(MonosashiError):
    """The command cannot be carried out as it was given."""

    exit_status = 2
