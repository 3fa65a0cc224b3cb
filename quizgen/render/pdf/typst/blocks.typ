// Paragraphs, tables, software output and plots.
#import "inline.typ": inline
#import "style.typ": faint, sans, small, soft, wash

#let spss-blue = rgb("#264a60")
// A table with more rows than this may run on to the next page, where its header is repeated.
#let most-rows-unbroken = 26

#let panel(style, data) = {
  let is-spss = style == "spss"
  let count = data.columns.len()
  let head = data.spanners.map(((words, span)) => table.cell(
    colspan: span,
    align: center + bottom,
    stroke: if words != "" and not is-spss { (bottom: .4pt) },
    words,
  ))
  head += data.header.map(inline)
  let head-rows = int(data.spanners.len() > 0) + int(data.header.len() > 0)
  let rows = head-rows + calc.quo(data.cells.len(), count)
  let has-blanks = "blanks" in data.columns
  let side(kind) = if kind == "words" { left } else if is-spss { right } else { center }
  table(
    columns: count,
    inset: (x: if count > 7 { .5em } else { .75em }, y: if has-blanks { .5em } else { .42em }),
    align: (x, y) => if y >= head-rows { side(data.columns.at(x)) + horizon }
      else if data.columns.at(x) == "words" { left + bottom }
      else { center + bottom },
    stroke: if is-spss { (x, y) => if y > head-rows { (top: .4pt + faint) } },
    fill: if is-spss { (x, y) => if y >= head-rows and data.columns.at(x) == "words" { luma(228) } },
    ..if head-rows > 0 { (table.header(..if is-spss { head.map(text.with(fill: spss-blue)) } else { head }),) },
    ..data.cells.map(inline),
    ..if not is-spss { (table.hline(y: 0, stroke: if style == "jamovi" { .5pt } else { .9pt }),) },
    table.hline(y: head-rows, stroke: .5pt),
    ..if data.has-sums { (table.hline(y: rows - 1, stroke: .5pt),) },
    table.hline(y: rows, stroke: .9pt),
  )
}

#let captioned-table(style, caption, panels, notes) = {
  let is-output = style in ("spss", "jamovi")
  let first = panels.first()
  let count = first.columns.len() * panels.len()
  set text(font: sans) if is-output
  set text(size: if is-output { 8.5pt } else { 10pt } * calc.min(1, 13 / count))
  set par(leading: .45em)
  let is-long = first.cells.len() > most-rows-unbroken * first.columns.len()
  block(breakable: is-long, inset: (y: 1mm), {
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
  // 84 characters fit at full size. Longer lines are set smaller, and wrap only as a last resort.
  let size = calc.clamp(8pt * 84 / calc.max(1, ..lines.map(line => line.clusters().len())), 6pt, 8pt)
  show raw: set text(size)
  block(width: 100%, fill: wash, inset: 3mm, breakable: lines.len() > 40, raw(printed, block: true))
}

#let plot(drawing, description, note, to-draw-on) = block(width: 100%, breakable: false, {
  set align(center)
  image(bytes(drawing), format: "svg", alt: description, width: if to-draw-on { 122mm } else { 84mm })
  if note != "" { block(above: .5em, small(note)) }
})

#let shown(node) = {
  let (name, ..parts) = node
  if name == "paragraph" { par(inline(parts.first())) }
  else if name == "displayed" {
    set par(leading: .9em)
    pad(left: 5mm, y: .6mm, par(hanging-indent: 7mm, inline(parts.first())))
  }
  else if name == "list" {
    let (start, items) = parts
    let bodies = items.map(item => [#item.map(shown).join()])
    if start == none { list(indent: 2mm, ..bodies) } else { enum(indent: 2mm, start: start, ..bodies) }
  }
  else if name == "side-by-side" {
    grid(columns: (1fr, 84mm), column-gutter: 5mm, align: horizon, ..parts.map(shown))
  }
  else if name == "quotation" {
    block(stroke: (left: 1.5pt + faint), inset: (left: 4mm, y: 1mm), parts.first().map(shown).join())
  }
  else { (table: captioned-table, console: console, plot: plot).at(name)(..parts) }
}
