// Paragraphs, tables, software output and plots.
#import "inline.typ": inline, on-one-line, steps
#import "style.typ": faint, sans, small, soft, wash

#let spss-blue = rgb("#264a60")
// A table with more rows than this may run on to the next page, where its header is repeated.
#let most-rows-unbroken = 26

#let panel(style, data) = {
  let is-spss = style == "spss"
  let count = data.columns.len()
  let heading(body, side, ..options) = if is-spss {
    table.cell(align: side + bottom, fill: none, stroke: none, ..options, text(fill: spss-blue, body))
  } else { table.cell(align: side + bottom, ..options, body) }
  let head = data.spanners.map(((words, span)) => {
    heading(words, center, colspan: span, ..if words != "" and not is-spss { (stroke: (bottom: .4pt)) })
  })
  for (cell, kind) in data.header.zip(data.columns) {
    head.push(heading(inline(cell), if kind == "words" { left } else { center }))
  }
  let head-rows = int(data.spanners.len() > 0) + int(data.header.len() > 0)
  let rows = head-rows + calc.quo(data.cells.len(), count)
  let side(kind) = if kind == "words" { left } else if is-spss { right } else { center }
  table(
    ..if data.widths == none { (columns: count) } else {
      let columns = data.widths.map(width => if width == none { auto } else { width * 1em })
      (columns: columns, rows: (auto,) * head-rows + (1.55em,))
    },
    // A column of known width has its padding in that width, where a wide heading can use it.
    inset: (if data.widths == none { (none,) } else { data.widths }).map(width => (
      x: if width == none { .65em } else { 0em },
      y: if "blanks" in data.columns { .5em } else { .44em },
    )),
    align: data.columns.map(kind => side(kind) + horizon),
    stroke: if is-spss { (top: .4pt + faint, rest: none) },
    fill: if is-spss { data.columns.map(kind => if kind == "words" { luma(228) }) },
    ..if head-rows > 0 { (table.header(..head),) },
    ..for cell in data.cells { (if type(cell) == str { cell } else { inline(cell) },) },
    ..if not is-spss { (table.hline(y: 0, stroke: if style == "jamovi" { .5pt } else { .9pt }),) },
    table.hline(y: head-rows, stroke: .5pt),
    ..if data.has-sums { (table.hline(y: rows - 1, stroke: .5pt),) },
    table.hline(y: rows, stroke: .9pt),
  )
}

#let captioned-table(style, caption, panels, notes, scale) = {
  let is-output = style in ("spss", "jamovi")
  let first = panels.first()
  set text(font: sans) if is-output
  set text(size: if is-output { 8.5pt } else { 10pt } * scale)
  set par(leading: .45em)
  let is-long = first.cells.len() > most-rows-unbroken * first.columns.len()
  block(breakable: is-long, inset: (y: .5mm), {
    if caption != "" {
      let style = if style == "spss" { strong } else if is-output { text } else { emph }
      block(below: .7em, sticky: true, style(caption))
    }
    if panels.len() == 1 { panel(style, first) }
    else { grid(columns: panels.len(), column-gutter: 6mm, ..panels.map(panel.with(style))) }
    for note in notes { block(above: .7em, text(.9em, fill: soft, note)) }
  })
}

#let console(printed) = {
  let lines = printed.split("\n")
  // 84 characters fit at full size, and 112 at the smallest. Anything longer runs on to a new line.
  let fitted = lines.map(line => line.clusters().chunks(112).map(array.join).join("\n", default: "")).join("\n")
  let size = 8pt * calc.clamp(84 / calc.max(1, ..lines.map(line => line.clusters().len())), .75, 1)
  show raw: set text(size)
  block(width: 100%, fill: wash, inset: 3mm, breakable: lines.len() > 40, raw(fitted, block: true))
}

#let plot(drawing, description, note, to-draw-on) = block(width: 100%, breakable: false, {
  set align(center)
  image(bytes(drawing), format: "svg", alt: description, width: if to-draw-on { 122mm } else { 84mm })
  if note != "" { block(above: .5em, small(note)) }
})

#let shown(node) = {
  let (name, ..parts) = node
  if name == "paragraph" { par(inline(parts.first())) }
  else if name == "displayed" and parts.first().first() == "unbroken-maths" { on-one-line(..parts) }
  else if name == "displayed" {
    let lines = par(leading: .9em, hanging-indent: 7mm, steps(parts))
    // A fraction reaches beyond its line, into the space around it.
    block(inset: (left: 5mm), spacing: 1.3em, breakable: false, lines)
  }
  else if name == "list" {
    let (start, items) = parts
    let bodies = items.map(item => [#item.map(shown).join()])
    let is-brief(item) = item.len() == 1 and type(item.first().last()) == str and item.first().last().len() < 60
    if start != none { enum(start: start, ..bodies) }
    else if items.len() < 6 or not items.all(is-brief) { list(..bodies) }
    else {
      let halves = bodies.chunks(calc.ceil(items.len() / 2))
      set text(.92em)
      grid(columns: (auto, auto), column-gutter: 4mm, ..halves.map(half => list(..half)))
    }
  }
  else if name == "side-by-side" {
    // A grid would set each of them twice.
    let beside = parts.zip((100% - 89mm, 84mm)).map(((part, width)) => block(width: width, align(top, shown(part))))
    block(breakable: false, stack(dir: ltr, spacing: 5mm, ..beside.map(align.with(horizon))))
  }
  else if name == "quotation" {
    block(stroke: (left: 1.5pt + faint), inset: (left: 4mm, y: 1mm), parts.first().map(shown).join())
  }
  else { (table: captioned-table, console: console, plot: plot).at(name)(..parts) }
}
