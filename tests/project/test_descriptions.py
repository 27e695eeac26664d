"""Every model says what it holds, and every published column is described. No dbt run is needed."""

import ast
import re

import yaml

from monosashi.core.paths import PROJECT

MODELS = PROJECT / "models"
SOURCES = sorted(path for path in MODELS.rglob("*") if path.suffix in (".sql", ".py"))
PROPERTIES = {
    model["name"]: model
    for path in MODELS.rglob("*.yml")
    for model in yaml.safe_load(path.read_text(encoding="utf-8")).get("models", [])
}


def header(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return ast.get_docstring(ast.parse(text)) or ""
    comment = re.match(r"(?:\{\{ config\(.*?\) \}\}\s*)?((?:--[^\n]*\n)*)", text, re.DOTALL)[1]
    return " ".join(comment.replace("--", " ").split())


def test_every_model_has_a_description_with_its_grain():
    descriptions = {path.stem: PROPERTIES.get(path.stem, {}).get("description", "") for path in SOURCES}
    assert "member_scores" in descriptions
    assert [name for name, text in descriptions.items() if "One row" not in text] == []


def test_every_model_opens_with_its_grain():
    assert [path.name for path in SOURCES if "One row" not in header(path)] == []


def test_every_column_of_a_mart_has_a_description():
    """The marts' contracts make dbt refuse a column that is not listed here."""
    marts = [PROPERTIES[path.stem] for path in SOURCES if path.is_relative_to(MODELS / "marts")]
    columns = {f"{mart['name']}.{column['name']}": column for mart in marts for column in mart["columns"]}
    assert "member_scores.p1" in columns
    assert [name for name, column in columns.items() if not column.get("description", "").strip()] == []
