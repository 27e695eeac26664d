// Draws each chart from its definition in charts.js and the rows in its element. Only such pages load Vega.
"use strict";

const MAX_SQUARE = 460;

function load(name) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { onload: resolve, onerror: reject });
    script.src = `../assets/${name}`;
    document.head.append(script);
  });
}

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

async function drawAll(elements) {
  await Promise.all([load("vega.js"), load("charts.js")]);
  for (const element of elements) {
    let drawnWidth = 0;
    let drawn = Promise.resolve();
    new ResizeObserver(([{ contentRect }]) => {
      const width = Math.floor(contentRect.width);
      if (width === 0 || width === drawnWidth) return;
      drawnWidth = width;
      drawn = drawn.then((earlier) => {
        earlier?.finalize();
        return draw(element, width);
      });
    }).observe(element.parentElement);
  }
}

const charts = document.querySelectorAll("[data-chart]");
if (charts.length > 0) drawAll(charts);
