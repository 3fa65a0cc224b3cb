// A student's question paper.
#import "blocks.typ": shown
#import "inline.typ": inline
#import "style.typ": *

#let line-height = 8mm
// In millimetres.
#let most-room-beside = 16

#let options(answer) = {
  let option((letter, words)) = (
    box(width: 3.6mm, height: 3.6mm, stroke: .6pt, outset: (top: .5mm, bottom: -.5mm)),
    text(weight: "semibold", letter),
    inline(words),
  )
  grid(columns: (6mm, 6mm, 1fr), row-gutter: 2.6mm, ..answer.options.map(option).flatten())
}

#let ruled(answer) = {
  let rule = block(width: 100%, height: line-height, spacing: 0pt, stroke: (bottom: .4pt + faint))
  (rule,) * answer.lines
}.join()

#let boxed(answer) = align(right, stack(
  spacing: 1.4mm,
  [#inline(answer.name)#h(2mm)#box(
    width: if answer.kind == "number" { 34mm } else { 68mm },
    height: 9mm,
    baseline: 3.3mm,
    stroke: .6pt,
    radius: 1pt,
  )],
  small(answer.guidance),
))

#let working = text(9pt, fill: luma(110), style: "italic")[Working]

#let part(data, stays-with-next) = {
  let pieces = data.blocks.map(shown)
  let boxes = data.answers.map(one => (choice: options, writing: ruled).at(one.kind, default: boxed)(one))
  // Options belong with what is asked, above any room to work.
  if data.answers.any(one => one.kind == "choice") { (pieces, boxes) = (pieces + boxes, ()) }
  let scored = pieces.len() - 1
  let stretches = data.room > most-room-beside
  // A line or two of working goes beside the box.
  if data.room > 0 and not stretches and boxes != () {
    boxes.first() = place(working) + pad(top: calc.max(data.room - 3, 0) * 1mm, boxes.first())
  } else if data.room > 0 {
    pieces.push(block(height: data.room * 1mm, working))
  }
  let asked = pieces.len()
  pieces += boxes
  if boxes != () { scored = pieces.len() - 1 }
  // `sticky` gives way when a question outgrows its page, so a brief part is made one piece.
  let is-brief = data.blocks.len() == 1 and data.blocks.first().first() == "paragraph"
  let is-one-piece = is-brief and pieces.len() == 2 and scored == 1 and not stretches
  if is-one-piece { (pieces, scored) = ((stack(spacing: 3.6mm, ..pieces),), 0) }
  for (index, piece) in pieces.enumerate() {
    indented(
      piece,
      letter: if index == 0 { data.letter } else { "" },
      points: if index == scored { data.points },
      above: if index == 0 { 6mm } else { 3.6mm },
      below: 3.6mm,
      sticky: index < pieces.len() - 1 or stays-with-next,
      breakable: index < data.blocks.len() and not is-one-piece,
    )
    // What is left of a page is shared among its long calculations.
    if stretches and index == asked - 1 { v(data.room * 1fr) }
  }
}

// Nobody should have to turn a page to see the data: a long calculation has a page of its own, and a short
// question on a table or plot is kept whole. The first stays under the masthead, and runs on if it must.
#let question(number, data) = {
  let is-long = data.parts.map(part => part.room).sum(default: 0) >= 45
  let has-display = data.prompt.any(node => node.first() in ("table", "console", "plot", "side-by-side"))
  let is-kept-whole = number > 1 and has-display and not is-long and data.parts.len() <= 5
  if number > 1 and is-long { pagebreak(weak: true) }
  question-heading(number, data)
  for node in data.prompt { block(width: 100%, inset: (left: letter-margin), sticky: true, shown(node)) }
  for (count, one) in data.parts.enumerate(start: 1) { part(one, is-kept-whole and count < data.parts.len()) }
}

// What a page that does not start with a question's heading must say.
#let carried-over() = {
  let page = here().page()
  if page > locate(<end>).page() { return [There are no questions on this page. You may use it for working.] }
  let starts = query(heading).map(one => one.location().position())
  let begun = starts.filter(start => start.page < page).len()
  if begun > 0 and not starts.any(start => start.page == page and start.y < 30mm) [Question #begun, continued]
}

#let paper(data) = {
  show: running.with(data, data.title)
  set page(foreground: context place(top + left, dx: 19mm, dy: 17.5mm, small(emph(carried-over()))))
  masthead("Question paper", data)
  for paragraph in data.instructions { par(paragraph) }
  par(small[The numbers on this paper are yours alone. Points are in square brackets. Where there is a choice, tick one box.])
  for (number, one) in data.questions.enumerate(start: 1) { question(number, one) }
  v(30fr)
  [#place(bottom + center, dy: 4.2mm, small(smallcaps[End of paper])) <end>]
  // With an even number of pages, the next paper starts on a new sheet when both sides are printed.
  pagebreak(weak: true, to: "odd")
}
