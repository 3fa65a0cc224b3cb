// A student's question paper.
#import "blocks.typ": shown
#import "inline.typ": inline
#import "style.typ": *

#let line-height = 8.5mm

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

#let boxed(answer) = grid(
  columns: (1fr, if answer.kind == "number" { 34mm } else { 68mm }),
  column-gutter: 2.5mm,
  row-gutter: 1.4mm,
  align: right + horizon,
  inline(answer.label),
  rect(width: 100%, height: 9mm, stroke: .6pt, radius: 1pt),
  grid.cell(colspan: 2, small(answer.guidance)),
)

#let room(height) = block(height: height * 1mm, text(9pt, fill: luma(110), style: "italic")[Working])

#let part(data, stays-with-next) = {
  let pieces = data.blocks.map(shown)
  // A table of boxes has the points beside it, and the room to work below.
  let scored = pieces.len() - 1
  if data.room > 0 { pieces.push(room(data.room)) }
  let asked = pieces.len()
  for answer in data.answers {
    pieces.push((choice: options, writing: ruled).at(answer.kind, default: boxed)(answer))
    scored = pieces.len() - 1
  }
  for (index, piece) in pieces.enumerate() {
    indented(
      piece,
      letter: if index == 0 { data.letter } else { "" },
      points: if index == scored { data.points },
      above: if index == 0 { 6mm } else { 4mm },
      below: 4mm,
      sticky: index < pieces.len() - 1 or stays-with-next,
      breakable: index < asked,
    )
    // What is left of a page is shared among its calculations.
    if data.room > 0 and index == asked - 1 { v(data.room * 1fr) }
  }
}

// Nobody should have to turn a page to see the data: a long calculation has a page of its own, and a short
// question is kept whole. The first question stays under the masthead, and runs on if it must.
#let question(number, data) = {
  let is-long = data.parts.map(part => part.room).sum(default: 0) >= 50
  let is-kept-whole = number > 1 and not is-long and data.parts.len() <= 4
  if number > 1 and is-long { pagebreak(weak: true) }
  question-heading(number, data)
  for node in data.prompt { block(width: 100%, inset: (left: letter-margin), sticky: true, shown(node)) }
  for (count, one) in data.parts.enumerate(start: 1) { part(one, is-kept-whole and count < data.parts.len()) }
}

#let paper(data) = {
  show: running.with(data, data.title)
  set page(foreground: context if here().page() > locate(<end>).page() {
    place(top + center, dy: 25mm, small[There are no questions on this page. You may use it for working.])
  })
  masthead("Question paper", data)
  for paragraph in data.instructions { par(paragraph) }
  par(small[The numbers on this paper are yours alone. The points for each part are in square brackets.])
  for (number, one) in data.questions.enumerate(start: 1) { question(number, one) }
  v(30fr)
  [#place(bottom + center, dy: 6mm, small(smallcaps[End of paper])) <end>]
  // With an even number of pages, the next paper starts on a new sheet when both sides are printed.
  pagebreak(weak: true, to: "odd")
}
