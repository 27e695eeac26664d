"""Where the charts and filters stand: a tab for each schema, in Superset's tree of components."""

from collections.abc import Iterator, Sequence
from uuid import NAMESPACE_URL, uuid5

from monosashi.tools.dashboard.charts import GRID_WIDTH, Chart
from monosashi.tools.dashboard.datasets import Dataset, Node

_NOTE_HEIGHT = 9


def uuid_of(kind: str, name: str) -> str:
    """The same in every run, so that an import replaces what the last one made."""
    return str(uuid5(NAMESPACE_URL, f"monosashi:{kind}:{name}"))


def position(charts: Sequence[Chart], datasets: Sequence[Dataset]) -> Node:
    """The tabs stand in the order of the datasets."""
    tree: Node = {"DASHBOARD_VERSION_KEY": "v2"}

    def add(kind: str, key: str, parent: str | None, **settings: object) -> str:
        parents = [*tree[parent]["parents"], parent] if parent else []
        tree[key] = {"type": kind, "id": key, "parents": parents, "children": [], "meta": settings}
        if parent:
            tree[parent]["children"].append(key)
        return key

    def row(tab: str) -> str:
        return add("ROW", f"ROW-{len(tree)}", tab, background="BACKGROUND_TRANSPARENT")

    add("GRID", "GRID_ID", None)
    tabs = add("TABS", "TABS-all", add("ROOT", "ROOT_ID", None))
    for schema in dict.fromkeys(dataset.schema for dataset in datasets):
        tab = add("TAB", _tab(schema), tabs, text=schema.capitalize())
        notes = [
            f"**{dataset.label}**: {dataset.model['description']}"
            for dataset in datasets
            if dataset.schema == schema and dataset.model["description"]
        ]
        if notes:
            size = {"width": GRID_WIDTH, "height": _NOTE_HEIGHT * len(notes)}
            add("MARKDOWN", f"MARKDOWN-{schema}", row(tab), code="\n\n".join(notes), **size)
        for neighbours in _rows([chart for chart in charts if chart.dataset.schema == schema]):
            parent = row(tab)
            for chart in neighbours:
                uuid = uuid_of("chart", chart.key)
                size = {"width": chart.width, "height": chart.height}
                add(
                    "CHART",
                    f"CHART-{uuid}",
                    parent,
                    uuid=uuid,
                    chartId=len(tree),
                    sliceName=chart.title,
                    **size,
                )
    return tree


def filters(datasets: Sequence[Dataset]) -> list[Node]:
    """One for each dimension that asks for it. It filters each dataset of the tab with such a column."""
    found: dict[str, Node] = {}
    for dataset in datasets:
        for column in (each for each in dataset.columns if each.is_filter):
            key = f"NATIVE_FILTER-{dataset.schema}-{column.name}"
            settings: Node = {
                "id": key,
                "type": "NATIVE_FILTER",
                "filterType": "filter_select",
                "name": column.name.replace("_", " ").capitalize(),
                "description": column.description,
                "targets": [
                    {"datasetUuid": uuid_of("dataset", dataset.name), "column": {"name": column.name}}
                ],
                "controlValues": {"multiSelect": True},
                "defaultDataMask": {"extraFormData": {}, "filterState": {}, "ownState": {}},
                "cascadeParentIds": [],
                "scope": {"rootPath": [_tab(dataset.schema)], "excluded": []},
            }
            found.setdefault(key, settings)
    return list(found.values())


def _tab(schema: str) -> str:
    return f"TAB-{schema}"


def _rows(charts: Sequence[Chart]) -> Iterator[list[Chart]]:
    row: list[Chart] = []
    for chart in charts:
        if row and (
            chart.height != row[0].height or sum(each.width for each in row) + chart.width > GRID_WIDTH
        ):
            yield row
            row = []
        row.append(chart)
    if row:
        yield row
