"""Quoting for the few places where DuckDB takes no bound parameter."""


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def identifier(*parts: str) -> str:
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)
