import csv
import io
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED_DATA, landed, needs_real_data, write_files

from monosashi.domains.parliament.readers.indicators.observations import parse_period

MACRO = "parliament/macro"
VALUES = "select series, period, value, is_forecast from raw.parliament_observations order by all"
CAUSES = "select cause from raw.rejects where is_at_fault order by path, place"
PLAIN = "indicator,period,value\n"
CPI_HEADINGS = """類・品目,総合,食料
Group/Item,All items,"Food, all"
類・品目符号(Group/Item code),0001,0002
含類総連番(Serial number),001,002
ウエイト(Weight),3190000000,838000000
ウエイト１万分比(Weight per 10000),10000,2626
"""
WORLD_BANK = """\ufeff"Data Source","World Development Indicators",

"Last Updated Date","2025-07-01",

"Country Name","Country Code","Indicator Name","Indicator Code","2022","2023","2024",
"Jordan","JOR","Fertility rate, total","SP.DYN.TFRT.IN","9","9","9",
"Japan","JPN","Fertility rate, total","SP.DYN.TFRT.IN","1.5","1.25","",
"""
DATABANK = """Series Name,Series Code,Country Name,Country Code,2022 [YR2022],2023 [YR2023],2024 [YR2024]
"Fertility rate, total",SP.DYN.TFRT.IN,Japan,JPN,1.5,1.25,..
,,,,,,
Data from database: World Development Indicators,,,,,,
"""
WEO = """WEO Country Code|ISO|WEO Subject Code|Country|Units|2021|2022|2023|2024|Estimates Start After|
662|CIV|GGXWDG_NGDP|Côte d'Ivoire|Percent of GDP|9|9|9|9|2023|
158|JPN|GGXWDG_NGDP|Japan|Percent of GDP|n/a|--|1,240.500|236.000|2023|

International Monetary Fund, World Economic Outlook Database
""".replace("|", "\t")
WEO_PORTAL = """"DATASET","SERIES_CODE","COUNTRY","INDICATOR","LATEST_ACTUAL_ANNUAL_DATA","2022","2023","2024"
"WEO","JOR.GGXWDG_NGDP.A","Jordan","Gross debt","2024","9","9","9"
"WEO","JPN.GGXWDG_NGDP.A","Japan","Gross debt","FY2023/24","","1240.5","236"
"""
WEO_REPORT = """Country,Subject Descriptor,Units,Scale,2023,2024,Estimates Start After
Jordan,General government gross debt,Percent of GDP,,9,9,2023
Japan,General government gross debt,Percent of GDP,,"1,240.50",236,2023
"""
FERTILITY = [("sp.dyn.tfrt.in", "2022", 1.5, False), ("sp.dyn.tfrt.in", "2023", 1.25, False)]
DEBT = [("ggxwdg_ngdp", "2023", 1240.5, False), ("ggxwdg_ngdp", "2024", 236, True)]


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "starts_on", "months", "spellings"),
    [
        ("2024", date(2024, 1, 1), 12, ["2024", "２０２４年", "令和6年", "令和六年"]),
        ("2024-Q3", date(2024, 7, 1), 3, ["2024-Q3", "2024q3", "2024 Q3"]),
        ("2024-01", date(2024, 1, 1), 1, ["2024-01", "2024/1", "202401", "2024M01", "令和6年1月"]),
    ],
)
def test_periods(name, starts_on, months, spellings):
    periods = {parse_period(spelling) for spelling in spellings}
    assert [(p.name, p.starts_on, p.months) for p in periods] == [(name, starts_on, months)]


@pytest.mark.parametrize(
    "text", ["2024-13", "2024-Q5", "2024年度", "Nov-24", "2024-01-01", "20241", "2024.1"]
)
def test_unclear_periods_are_refused(text):
    with pytest.raises(ValueError, match="write it as 2024"):
        parse_period(text)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(["2024", "令和", "年", "月", "元", "十", "千", "〇", "0", "1", "-", "q"])))
def test_any_period_is_a_date_or_refused(parts):
    try:
        period = parse_period("".join(parts))
    except ValueError as error:
        assert "write it as 2024" in str(error)
    else:
        assert period.name.startswith(str(period.starts_on.year))


@pytest.mark.parametrize(
    ("name", "content", "values"),
    [
        (
            "plain.csv",
            "indicator,period,value,is_forecast\nRate,2023,２.５%,\nrate,2024,-,\nrate,2025,-1,はい\n",
            [("rate", "2023", 2.5, False), ("rate", "2025", -1, True)],
        ),
        (
            "zmi2020s.csv",
            (CPI_HEADINGS + "202409,108.9,119\n202410,109.5,\n202411,,\n").encode("cp932"),
            [("cpi", "2024-09", 108.9, False), ("cpi", "2024-10", 109.5, False)],
        ),
        ("API_SP.csv", WORLD_BANK, FERTILITY),
        ("API_SP.zip", zipped({"API_SP.csv": WORLD_BANK, "Metadata_Country_API_SP.csv": "a,b"}), FERTILITY),
        ("databank.csv", DATABANK, FERTILITY),
        ("WEOApr2020all.xls", WEO.encode("cp1252"), DEBT),
        ("WEOApr2025all.xls", WEO.encode("utf-16-le"), DEBT),
        ("portal.csv", WEO_PORTAL, DEBT),
        ("WEO_Data.csv", WEO_REPORT, DEBT),
        (
            "WEO_yen.csv",
            WEO_REPORT.replace("Percent of GDP", "National currency"),
            [("general government gross debt (national currency)", *row[1:]) for row in DEBT],
        ),
        ("zmi2020a.csv", "類・品目,総合,牛乳,牛乳\n202409,108.9,1,2\n", [("cpi", "2024-09", 108.9, False)]),
        ("zni2020s.csv", CPI_HEADINGS + "2023,105.6,1\n", [("cpi", "2023", 105.6, False)]),
        (
            "tokyo.csv",
            "indicator,period,value,area,kind\ntokyo_cpi,2023,105,東京都区部,実績\ncpi,2024,108,全国,見通し\n",
            [("cpi", "2024", 108, True), ("tokyo_cpi", "2023", 105, False)],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_each_publishers_layout(land_files, name, content, values):
    raw = land_files({f"{MACRO}/{name}": content, f"{MACRO}/Metadata_Indicator_API_SP.csv": "a,b"})
    assert (raw.column(CAUSES), raw.rows(VALUES)) == ([], values)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", PLAIN + "cpi,2023,100\ncpi,2024,\n", "value: required"),
        ("a.csv", PLAIN + "cpi,2023,100\ncpi,2024,NaN\n", "not a number"),
        ("a.csv", PLAIN + "cpi,2023,100\ncpi,2024,1e99\n", "should be less than"),
        ("a.csv", PLAIN + "cpi,2023,100\n,2024,101\n", "indicator: required"),
        ("a.csv", PLAIN + "cpi,2023,100\ncpi,2024,101\ncpi,2024,102\n", "cpi for 2024 is given differently"),
        ("a.csv", "indicator,period,value,forecast\ncpi,2030,120,true\n", "did you mean is_forecast"),
        ("zmy2020s.csv", CPI_HEADINGS + "202001,0.7,1\n202012,-1.2,1\n", "its values are changes"),
        ("a.csv", WEO_PORTAL.replace("LATEST_ACTUAL_ANNUAL_DATA", "OBS_MEASURE").replace("FY2023/24", "OBS_VALUE"), "with the column LATEST_ACTUAL"),
        ("a.csv", WEO_REPORT.replace("Estimates Start After", "Notes"), "with the column Estimates Start After"),
        ("a.csv", WORLD_BANK.replace("JPN", "JAM"), "no value for Japan"),
        ("a.csv", WORLD_BANK.removesuffix(',"1.25","",\n'), "cut short"),
        ("a.csv", WEO_REPORT.replace("236,2023", "236,2.023"), "not a year"),
        ("a.xls", b"\xd0\xcf\x11\xe0 and so on", "save it as .xlsx"),
        ("a.zip", zipped({"API_SP.csv": WORLD_BANK})[:-30], "download it again"),
    ],
    ids=range(14),
)  # fmt: skip
def test_a_faulty_series_is_rejected_as_a_whole(land_files, name, content, cause):
    raw = land_files({f"{MACRO}/{name}": content})
    assert cause in raw.column(CAUSES)[0]
    assert raw.rows(VALUES) == []


def cpi_table(first_year, *yearly_levels):
    months = (
        f"{first_year + n}{month:02},{level},1\n"
        for n, level in enumerate(yearly_levels)
        for month in range(1, 13)
    )
    return CPI_HEADINGS + "".join(months)


INDEX = cpi_table(2023, 105)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cpi.csv", cpi_table(2023, 3.2), "its values are changes"),
        ("zmm2020s.csv", INDEX, "name of a table of changes"),
        ("cpi_前年同月比.csv", INDEX, "says 前年同月比"),
        ("Copy of TMI2020s (1).csv", INDEX, "name of Tokyo's table"),
        ("cpi_tokyo.csv", INDEX, "says tokyo"),
        ("大阪/cpi.csv", INDEX, "says 大阪"),
        ("cpi.csv", "消費者物価指数（東京都区部）,,\n" + INDEX, "says 東京"),
        ("cpi.csv", "函館市の物価,,\n" + INDEX, "says 函館市"),
        ("cpi.zip", zipped({"tmi2020s.csv": INDEX}), "name of Tokyo's table"),
        ("cpi.csv", INDEX.replace("3190000000", "290000000"), "those of one area"),
        ("cpi.csv", INDEX.replace("総合", "総合（季節調整済）"), "seasonally adjusted"),
        ("cpi_年度平均.csv", CPI_HEADINGS + "2023,106.3,1\n", "says 年度"),
        ("a.csv", PLAIN + "cpi,2023,3.2\ncpi,2024,2.7\n", "not its change"),
        ("cpi.csv", "類・品目,総合,地域\n202401,105.1,東京都区部\n", "has rows for 東京都区部"),
        ("tmi2020s.csv", PLAIN + "cpi,2023,105\n", "says tmi2020"),
        ("cpi.csv", "indicator,period,value,note\ncpi,2023,105,東京都区部（速報）\n", "says 東京都区部"),
        ("東京都区部.csv", PLAIN + "cpi,2023,105\n", "name or title says 東京"),
        ("cpi_季節調整値.csv", PLAIN + "cpi,2023,105\n", "says 季節調整"),
        ("a.csv", "indicator,period,value,country\nunemployment_rate,2023,3.6,USA\n", "country = 'USA'"),
    ],
    ids=range(19),
)
def test_another_table_is_not_taken_for_the_national_figure(land_files, name, content, cause):
    raw = land_files({f"{MACRO}/{name}": content})
    assert cause in raw.column(CAUSES)[0]
    assert raw.rows(VALUES) == []


@pytest.mark.parametrize(
    "name", ["全国（東京を含む）.csv", "usage_2024年度版.csv", "大分類.csv", "cpi2020.csv"]
)
def test_a_name_that_tells_nothing_is_no_fault(land_files, name):
    assert len(land_files({f"{MACRO}/{name}": INDEX}).rows(VALUES)) == 12


def test_the_index_is_read_from_among_other_tables(land_files):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for title, table in {"前月比": cpi_table(2023, 0.2), "全国": INDEX, "東京": cpi_table(2023, 104)}.items():
        sheet = workbook.create_sheet(title)
        for row in csv.reader(table.splitlines()):
            sheet.append(row)
    workbook.save(saved)
    archive = zipped({"zmi2020s.csv": INDEX, "zmy2020s.csv": cpi_table(2023, 3.2)})
    raw = land_files({f"{MACRO}/cpi.zip": archive, f"{MACRO}/cpi.xlsx": saved.getvalue()})
    assert (raw.column(CAUSES), {row[2] for row in raw.rows(VALUES)}) == ([], {105})
    assert raw.column("select records_read from raw.files") == [12, 12]


def test_changes_are_read_where_the_axis_asks_for_them(land_files):
    axes = "axis,is_index_level\ninflation,false\n"
    raw = land_files({f"{MACRO}/a.csv": PLAIN + "cpi,2021,-0.2\n", "parameters/policy_axes.csv": axes})
    assert raw.rows(VALUES) == [("cpi", "2021", -0.2, False)]


@pytest.mark.parametrize(
    ("older", "newer", "cause"),
    [
        (cpi_table(2015, 100, 100, 101, 101, 102), cpi_table(2020, 100), "has the base year 2015"),
        (cpi_table(2024, 109), PLAIN + "cpi,2025-01,99.3\n", "does not continue cpi"),
        (cpi_table(2024, 109), cpi_table(2024, 109.1), "given differently"),
        (PLAIN + "unemployment_rate,2023,2.6\n", PLAIN + "unemployment_rate,2024,0.025\n", "in one unit"),
    ],
    ids=["two bases", "rebased", "revised", "fractions"],
)
def test_files_that_do_not_continue_each_other_are_not_spliced(land_files, older, newer, cause):
    raw = land_files({f"{MACRO}/old.csv": older, f"{MACRO}/new.csv": newer})
    assert cause in raw.column(CAUSES)[0]
    assert raw.rows(VALUES) == []


def test_an_older_copy_of_the_index_adds_nothing(land_files):
    raw = land_files(
        {f"{MACRO}/old.csv": cpi_table(2020, 100), f"{MACRO}/new.csv": cpi_table(2020, 100, 99.8)}
    )
    assert (raw.column(CAUSES), len(raw.rows(VALUES))) == ([], 24)


@pytest.mark.parametrize("older", ["a.csv", "z.csv"])
def test_the_later_editions_forecast_wins_whatever_the_names(land_files, older):
    header = "indicator,period,value,is_forecast\n"
    raw = land_files(
        {
            f"{MACRO}/{older}": header + "debt,2024,1,true\ndebt,2025,2,true\ndebt,2023,5,false\n",
            f"{MACRO}/m.csv": header + "debt,2024,3,false\ndebt,2025,4,true\ndebt,2023,-,false\n",
        }
    )
    assert [row[1:] for row in raw.rows(VALUES)] == [
        ("2023", 5, False),
        ("2024", 1, True),
        ("2024", 3, False),
        ("2025", 4, True),
    ]


def test_two_forecasts_of_one_edition_are_a_conflict(land_files):
    rows = "indicator,period,value,is_forecast\ndebt,2023,5,false\ndebt,2025,{},true\n"
    raw = land_files({f"{MACRO}/a.csv": rows.format(1), f"{MACRO}/b.csv": rows.format(2)})
    assert "the forecast of debt for 2025 is given differently" in raw.column(CAUSES)[0]
    assert raw.rows(VALUES) == [("debt", "2023", 5, False)]


def test_axes_and_anchors_must_fit_together(land_files):
    raw = land_files(
        {
            f"{MACRO}/a.csv": PLAIN + "yen,2024,150\n",
            "parameters/policy_axes.csv": "axis,indicator,is_index_level,is_in_p4,topic_pattern\n"
            "yen,yen,false,true,円\n",
            "parameters/axis_anchors.csv": "anchor,axis,pole,text\na,yen,positive,円安\nb,yenn,negative,円高\n",
        }
    )
    assert [cause.partition(";")[0] for cause in raw.column(CAUSES)] == [
        "axis = yen: has no negative anchor",
        "axis = yenn: no such axis",
        "axis = yen: has no negative anchor",
    ]


@needs_real_data
def test_the_cpi_table_as_e_stat_ships_it(tmp_path):
    shipped = (SHARED_DATA / "real" / MACRO / "zmi2020s.csv.gz").read_bytes()
    values = landed(write_files(tmp_path, {f"{MACRO}/zmi2020s.csv.gz": shipped})).rows(VALUES)
    assert (len(values), values[0][1:3], values[-1][1:3]) == (658, ("1970-01", 30.3), ("2024-10", 109.5))


def test_a_mistyped_indicator_is_no_series_of_its_own(land_files):
    names = ("cpi", "cip", "Unemployment Rate", "fertilty_rat", "inflation", "ppi", "wages", "PCPIE")
    raw = land_files(
        {
            f"{MACRO}/a.csv": PLAIN
            + "".join(f"{name},{year},100\n" for name in names for year in (2023, 2024)),
            "parameters/indicator_series.csv": "series,indicator,preference\nppi,producer_prices,1\n",
        }
    )
    assert [cause.partition("?")[0] for cause in raw.column(CAUSES)] == [
        "indicator = inflation: no axis uses it; did you mean cpi",
        "indicator = cip: no axis uses it; did you mean cpi",
        "indicator = unemployment rate: no axis uses it; did you mean unemployment_rate",
        "indicator = fertilty_rat: no axis uses it; did you mean fertility_rate",
    ]
    assert {row[0] for row in raw.rows(VALUES)} == {"cpi", "ppi", "wages", "pcpie"}


def test_a_weo_file_of_japan_alone_is_all_ascii(land_files):
    japan = "\n".join(line for line in WEO.splitlines() if line.isascii())
    assert land_files({f"{MACRO}/WEO.xls": japan.encode("utf-16-le")}).rows(VALUES) == DEBT
