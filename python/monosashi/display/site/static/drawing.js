// Draws each chart from its definition in charts.js and the rows in its element. Vega loads with the first.

const MAX_SQUARE = 460;

function draw(element, width) {
  const definition = window.chartSpecifications[element.dataset.chart];
  const side = Math.min(width, MAX_SQUARE) - 75;
  const isSquare = definition.usermeta?.isSquare;
  const size = isSquare ? { width: side, height: side } : { width };
  // Set on the compiled chart, since Vega-Lite warns of fit-x beside a height that follows the rows.
  const patch = (chart) => (isSquare ? chart : { ...chart, autosize: { type: "fit-x", contains: "padding" } });
  const datasets = { ...definition.datasets, rows: JSON.parse(element.dataset.rows) };
  // `ast` makes Vega interpret its expressions, as the page's security policy forbids eval.
  const options = { renderer: "svg", actions: false, ast: true, patch };
  return vegaEmbed(element, { ...definition, ...size, datasets }, options);
}

function enableChart(element) {
  let drawnWidth = 0;
  let drawn = Promise.resolve();
  const fit = () => {
    const width = element.checkVisibility() && element.parentElement.clientWidth;
    if (!width || width === drawnWidth) return;
    drawnWidth = width;
    drawn = drawn.then(async (earlier) => {
      await Promise.all([load("vega.js"), load("charts.js")]);
      earlier?.finalize();
      return draw(element, width);
    });
  };
  new ResizeObserver(fit).observe(element.parentElement);
  addEventListener("toggle", fit, true);
}

document.querySelectorAll("[data-chart]").forEach(enableChart);
