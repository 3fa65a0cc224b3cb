// Ties a plot to the box for a line: placing two points fills the box, and typing there draws them.
function drawOnPlot(svg, box) {
  const [x, y] = [svg.dataset.x, svg.dataset.y].map((mapping) => {
    const [low, high, start, end] = mapping.split(" ").map(Number);
    const places = Math.max(0, -Math.floor(Math.log10((high - low) / 25)));
    return {
      low, high, start, end,
      position: (value) => start + ((value - low) / (high - low)) * (end - start),
      value(position) {
        const share = Math.min(1, Math.max(0, (position - start) / (end - start)));
        return Number((low + share * (high - low)).toFixed(places));
      },
    };
  });

  function add(parent, tag, attributes) {
    const shape = parent.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    return shape;
  }
  const layer = add(svg, "g", { class: "drawn" });
  svg.classList.add("drawable");

  function typedPoints() {
    let text = box.value.replace(/[−–]/g, "-");
    // With a semicolon inside a point, as in (1,5; 2), the commas are decimal.
    if (/\([^()]*;/.test(text)) text = text.replaceAll(",", ".");
    const numbers = (text.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    if (numbers.length === 4) return [numbers.slice(0, 2), numbers.slice(2)];
    return numbers.length === 2 || numbers.length === 3 ? [numbers.slice(0, 2)] : [];
  }

  function draw() {
    layer.replaceChildren();
    const ends = typedPoints().map(([across, up]) => [x.position(across), y.position(up)]);
    if (ends.length === 2) {
      const [[x1, y1], [x2, y2]] = ends;
      const area = { x: x.start, y: y.end, width: x.end - x.start, height: y.start - y.end };
      // An inner svg clips the line, which runs on past both points, to the axes.
      const frame = add(layer, "svg", { ...area, viewBox: Object.values(area).join(" ") });
      const reach = 1 + 600 / (Math.hypot(x2 - x1, y2 - y1) || 1);
      const [dx, dy] = [(x2 - x1) * reach, (y2 - y1) * reach];
      add(frame, "line", { x1: x1 - dx, y1: y1 - dy, x2: x1 + dx, y2: y1 + dy });
    }
    for (const [cx, cy] of ends) add(layer, "circle", { cx, cy, r: 7 });
  }

  const positionOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());

  function place(index, at) {
    const points = typedPoints();
    points[index] = [x.value(at.x), y.value(at.y)];
    box.value = points.map(([across, up]) => `(${across}, ${up})`).join(" and ");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  let drag = null;
  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const at = positionOf(event);
    const gaps = typedPoints().map(([across, up]) => Math.hypot(x.position(across) - at.x, y.position(up) - at.y));
    const nearest = Math.min(...gaps);
    const index = gaps.length === 2 || nearest < 12 ? gaps.indexOf(nearest) : gaps.length;
    // One stroke across an empty plot places both points.
    drag = { index: gaps.length ? index : 1, from: at, started: false };
    place(index, at);
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const at = positionOf(event);
    drag.started ||= Math.hypot(at.x - drag.from.x, at.y - drag.from.y) > 6;
    if (drag.started) place(drag.index, at);
  });
  svg.addEventListener("lostpointercapture", () => (drag = null));
  box.addEventListener("input", draw);
}

for (const box of document.querySelectorAll(".answer.line input")) {
  const svg = box.closest(".part").querySelector(".plot svg");
  if (svg) drawOnPlot(svg, box);
}
