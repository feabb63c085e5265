// Draws each figure from the JSON inside it. A function here is named after its record in
// Chart.java, and returns ECharts options with the height that they need at the given width.

// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#d55e00', '#56b4e9'];
// Viridis, by van der Walt and Smith, which grows steadily lighter.
const HEAT = ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'];
const GRID = {top: 36, right: 30, bottom: 36, left: 40, containLabel: true};
const CALL_KINDS = ['answered', 'cold start', 'retry', 'throttled', 'failed'];

const axis = (name, more) => ({name, nameLocation: 'middle', nameGap: 30, ...more});
const short = (value) => Number(value.toPrecision(5));

// A legend wraps, so that a saved picture names every series. A letter takes about seven pixels.
const longestName = (series) => 45 + 7 * Math.max(...series.map(({name}) => name.length));
const legendHeight = (series, width) => 14 + 24 * Math.ceil(longestName(series) / width)
  * Math.ceil(series.length / Math.max(1, Math.floor(width / longestName(series))));

// A horizontal stroke from x0 to x1 on row y, for data of the form [y, x0, x1].
const strokes = (name, data, width) => ({
  name,
  data,
  type: 'custom',
  encode: {y: 0, x: [1, 2], tooltip: [1, 2]},
  clip: true,
  renderItem: (_, api) => {
    const [x0, y] = api.coord([api.value(1), api.value(0)]);
    const [x1] = api.coord([api.value(2), api.value(0)]);
    return {
      type: 'rect',
      shape: {x: x0, y: y - width / 2, width: Math.max(2, x1 - x0), height: width},
      style: {fill: api.visual('color')},
    };
  },
});

// One series for each kind of call, with a row for each call.
const callStrokes = (spans) => CALL_KINDS.map((kind, index) => strokes(
  kind,
  spans.flatMap((span, row) => (span.kind === kind ? [[row + 1, span.start, span.end]] : [])),
  Math.min(8, Math.max(index === 0 ? 1 : 2, 300 / spans.length))));

const CHARTS = {
  Intervals: ({axis: name, scale, bars}, width) => ({
    // A label wraps within two fifths of the width, at about seven pixels a letter.
    height: 100 + bars.length * Math.max(30, ...bars.map(({label}) => 8 + 14 * Math.ceil(22 * label.length / width))),
    color: [COLOURS[0]],
    xAxis: axis(name, {scale: true, splitNumber: Math.min(5, Math.floor(width / 140)), axisLabel: {hideOverlap: true}}),
    yAxis: {type: 'category', inverse: true, axisLine: {onZero: false}, data: bars.map((bar) => bar.label),
      axisLabel: {interval: 0, width: 0.4 * width, overflow: 'break'}},
    series: [
      strokes(
        '95% interval',
        bars.map(({estimate}, row) => [row, short(scale * estimate.low), short(scale * estimate.high)]),
        3),
      {name, type: 'scatter', data: bars.map(({estimate}, row) => [short(scale * estimate.mean), row])},
    ],
  }),

  Plot: ({xAxis, yAxis, labels, series, bars}, width) => ({
    height: 304 + legendHeight(series, width),
    grid: {...GRID, top: legendHeight(series, width)},
    legend: {top: 0, textStyle: {width: longestName(series) > width ? width - 50 : null, overflow: 'break', lineHeight: 14}},
    tooltip: {trigger: 'axis', renderMode: 'richText'},
    xAxis: axis(xAxis, {type: 'category', data: labels}),
    yAxis: axis(yAxis, {scale: !bars, nameGap: 45}),
    series: series.map(({name, values}) => (
      {name, type: bars ? 'bar' : 'line', showSymbol: false, data: values.map(short)})),
  }),

  Histogram: ({axis: xAxis, bins}, width) => CHARTS.Plot({
    xAxis,
    yAxis: 'times',
    labels: bins.map((bin) => bin.label),
    series: ['expected', 'seen'].map((name) => ({name, values: bins.map((bin) => bin[name])})),
    bars: true,
  }, width),

  Chances: ({axis: xAxis, values}) => ({
    height: 340,
    legend: {data: ['asked'].filter(() => values.some((value) => value.marked))},
    tooltip: {trigger: 'axis', renderMode: 'richText'},
    xAxis: axis(xAxis, {type: 'category', data: values.map((value) => value.label)}),
    yAxis: axis('chance in %', {nameGap: 45}),
    series: [
      {name: 'chance', type: 'bar', data: values.map(({percent, marked}) => (
        {value: short(percent), itemStyle: {color: COLOURS[marked ? 1 : 0]}}))},
      // An asked count may be too rare to have a bar that can be seen.
      {name: 'asked', type: 'scatter', symbol: 'triangle', symbolRotate: 180, symbolOffset: [0, -8], clip: false,
        symbolSize: 9, data: values.map(({percent, marked}) => (marked ? short(percent) : null))},
    ],
  }),

  Square: ({rows, first, second}, width) => {
    const side = Math.min(100, width / rows.length - 2);
    const fontSize = Math.min(36, 1.5 * side / Math.max(...rows.flat().map((number) => number.length)));
    const fill = (number) => (first.includes(number) ? COLOURS[5] : second.includes(number) ? COLOURS[1] : '#fff');
    const key = first.length ? 'Blue: the first player. Orange: the second.' : '';
    return {
      height: side * rows.length + 30,
      title: {text: key, left: 0, bottom: 0, textStyle: {fontSize: 13, fontWeight: 400}},
      graphic: rows.flatMap((row, y) => row.map((text, x) => ({
        type: 'rect',
        shape: {x: 2 + x * side, y: 2 + y * side, width: side, height: side},
        style: {fill: fill(text), stroke: '#1f2933', lineWidth: 2},
        textContent: {style: {text, fontSize, fill: '#1f2933'}},
        textConfig: {position: 'inside'},
      }))),
    };
  },

  Heat: ({low, high, grids}, width) => {
    const widest = Math.max(...grids.map((grid) => grid.columns.length));
    const room = width - 10;
    // Three to a row, or fewer where a cell would get under 22 pixels for its number.
    const most = Math.max(1, Math.min(3, Math.floor(room / (30 + 22 * widest))));
    // Even rows, so that four variants stand two by two.
    const across = Math.ceil(grids.length / Math.ceil(grids.length / most));
    const side = Math.min(52, (room / across - 30) / widest);
    const band = 60 + side * Math.max(...grids.map((grid) => grid.rows.length));
    const place = (index) => (
      {left: 25 + (index % across) * (30 + side * widest), top: 50 + Math.floor(index / across) * band});
    const labels = (data, gridIndex, more) => (
      {type: 'category', data, gridIndex, axisTick: {show: false}, axisLabel: {interval: 0}, ...more});
    const height = 50 + band * Math.ceil(grids.length / across);
    return {
      height,
      title: grids.map(({name}, index) => ({
        text: name,
        left: place(index).left - 5,
        top: place(index).top - 52,
        textStyle: {fontSize: 13, width: 20 + side * widest, overflow: 'break'},
      })),
      grid: grids.map(({rows, columns}, index) => (
        {...place(index), width: side * columns.length, height: side * rows.length})),
      xAxis: grids.map(({columns}, index) => labels(columns, index, {position: 'top'})),
      yAxis: grids.map(({rows}, index) => labels(rows, index, {inverse: true})),
      visualMap: {min: low, max: high, orient: 'horizontal', left: 20, bottom: 10, inRange: {color: HEAT},
        text: [high, low].map((value) => `${value.toFixed(1)}%`)},
      series: grids.map(({rows, columns, cells}, index) => ({
        type: 'heatmap',
        xAxisIndex: index,
        yAxisIndex: index,
        label: {show: true, fontSize: Math.min(13, side / 2.7)},
        data: cells.map(({value, margin, mark}, at) => {
          const [x, y] = [at % columns.length, Math.floor(at / columns.length)];
          const exactly = `${short(value)}%${margin ? ` ± ${margin.toPrecision(2)}` : ''}`;
          return {
            value: [x, y, Math.min(high, Math.max(low, value))],
            visualMap: !mark,
            itemStyle: mark ? {color: '#fff'} : {},
            label: {formatter: () => mark || value.toFixed(1)},
            tooltip: {formatter: () => `${rows[y]}${columns[x]}: ${mark || exactly}`},
          };
        }),
      })),
    };
  },

  Timeline: ({spans}) => ({
    height: 440,
    legend: {data: CALL_KINDS.filter((kind) => spans.some((span) => span.kind === kind))},
    dataZoom: ['xAxisIndex', 'yAxisIndex'].map((index) => (
      {type: 'inside', [index]: 0, filterMode: 'weakFilter', zoomOnMouseWheel: 'shift'})),
    xAxis: axis('seconds (hold Shift and scroll to zoom)'),
    yAxis: axis('calls, in the order sent', {inverse: true, nameGap: 50, min: 0, max: spans.length + 1,
      axisLabel: {showMaxLabel: false}}),
    series: callStrokes(spans),
  }),

  Timelines: ({runs}) => {
    const spans = runs.flatMap((run) => run.spans);
    const max = Math.ceil(10 * spans.reduce((end, span) => Math.max(end, span.end), 0)) / 10;
    const left = (index) => `${6 + 94 * index / runs.length}%`;
    return {
      height: 440,
      legend: {data: CALL_KINDS.filter((kind) => spans.some((span) => span.kind === kind))},
      title: runs.map(({title}, index) => ({text: title, left: left(index), top: 28, textStyle: {fontSize: 13}})),
      grid: runs.map((_, index) => ({left: left(index), width: `${94 / runs.length - 6}%`, top: 60, bottom: 50})),
      xAxis: runs.map((_, gridIndex) => axis('seconds', {gridIndex, min: 0, max})),
      yAxis: runs.map((run, gridIndex) => (
        {gridIndex, inverse: true, min: 0, max: run.spans.length + 1, axisLabel: {showMaxLabel: false}})),
      series: runs.flatMap((run, index) => (
        callStrokes(run.spans).map((series) => ({...series, xAxisIndex: index, yAxisIndex: index})))),
    };
  },
};

function draw(element, data, width) {
  const {height, ...options} = CHARTS[data.dataset.chart](JSON.parse(data.textContent), width);
  echarts.dispose(element);
  const chart = echarts.init(element, null, {width, height});
  chart.setOption({
    animation: false,
    color: COLOURS,
    grid: GRID,
    // Tooltips are drawn, never parsed as HTML, so users' text stays text.
    tooltip: {renderMode: 'richText', confine: true},
    ...options,
  });
  return chart;
}

// A picture has the width of a slide on any screen, with the title above the chart.
function pictureOf(data, title) {
  const chart = draw(document.createElement('div'), data, 960);
  const drawn = chart.renderToCanvas({pixelRatio: 2});
  chart.dispose();
  const picture = Object.assign(document.createElement('canvas'), {width: drawn.width + 80, height: drawn.height + 140});
  const pen = picture.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.fillStyle = '#1f2933';
  pen.font = '600 40px system-ui, sans-serif';
  pen.fillText(title, 40, 70, drawn.width);
  pen.drawImage(drawn, 40, 100);
  return picture.toDataURL();
}

for (const data of document.querySelectorAll('script[data-chart]')) {
  const figure = data.parentElement;
  const title = figure.querySelector('figcaption').textContent;
  const redraw = () => draw(data.previousElementSibling, data, figure.clientWidth);
  redraw();
  addEventListener('resize', redraw);
  const save = () => Object.assign(document.createElement('a'),
    {href: pictureOf(data, title), download: `${title.replace(/\W+/g, '-').slice(0, 60)}.png`}).click();
  figure.append(Object.assign(document.createElement('button'), {textContent: 'Save as a picture', onclick: save}));
}
