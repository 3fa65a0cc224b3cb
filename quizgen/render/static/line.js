// Ties a plot to the box for a line: placing two points fills the box, and typing there draws them.
function drawOnPlot(svg, box) {
  const [x, y] = [svg.dataset.x, svg.dataset.y].map((mapping) => {
    const [low, high, start, end] = mapping.split(" ").map(Number);
    const power = Math.floor(Math.log10((high - low) / 25));
    const places = Math.max(0, -power);
    return {
      low, high, start, end, step: 10 ** power,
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
  svg.setAttribute("role", "group");
  // The keyboard's way to each point. One that has no place yet waits, unseen, at half height.
  const handles = ["First", "Second"].map((which) =>
    add(svg, "rect", {
      class: "handle", width: 30, height: 30, rx: 15, tabindex: 0, role: "slider",
      "aria-label": `${which} point. The arrow keys move it, and Shift takes bigger steps.`,
      "aria-valuemin": y.low, "aria-valuemax": y.high,
    }));
  const waiting = [0.2, 0.8].map((share) => [x.value(x.start + share * (x.end - x.start)), y.value((y.start + y.end) / 2)]);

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
    handles.forEach((handle, index) => {
      const [across, up] = typedPoints()[index] ?? waiting[index];
      handle.setAttribute("x", x.position(across) - 15);
      handle.setAttribute("y", y.position(up) - 15);
      handle.setAttribute("aria-valuenow", up);
      handle.setAttribute("aria-valuetext", `X ${across}, Y ${up}`);
    });
  }

  const positionOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());

  function place(index, at) {
    const points = typedPoints();
    if (index) points[0] ??= waiting[0];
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
  handles.forEach((handle, index) => handle.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [across, up] = typedPoints()[index] ?? waiting[index];
    const steps = event.shiftKey ? 10 : 1;
    place(index, { x: x.position(across + move[0] * steps * x.step), y: y.position(up + move[1] * steps * y.step) });
  }));
  box.addEventListener("input", draw);
  draw();
}

for (const box of document.querySelectorAll(".answer.line input")) {
  const svg = box.closest(".part").querySelector(".plot svg");
  if (svg) drawOnPlot(svg, box);
}
