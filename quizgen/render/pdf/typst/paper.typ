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

#let part(data) = {
  let pieces = data.blocks.map(shown)
  if data.precision != none { pieces.push(small(inline(data.precision))) }
  if data.room > 0 { pieces.push(room(data.room)) }
  let asked = pieces.len()
  pieces += data.answers.map(answer => (choice: options, writing: ruled).at(answer.kind, default: boxed)(answer))
  for (index, piece) in pieces.enumerate() {
    let is-last = index == pieces.len() - 1
    indented(
      piece,
      letter: if index == 0 { data.letter } else { "" },
      points: if is-last { data.points },
      above: if index == 0 { 5.5mm } else { 3mm },
      below: 3mm,
      sticky: not is-last,
      breakable: index < asked,
    )
  }
}

#let paper(data) = {
  show: running.with(data, data.title)
  masthead("Question paper", data)
  for paragraph in data.instructions { par(paragraph) }
  par(small[The numbers on this paper are yours alone. The points for each part are in square brackets.])
  for (number, question) in data.questions.enumerate(start: 1) {
    question-heading(number, question)
    for node in question.prompt { block(width: 100%, inset: (left: letter-margin), sticky: true, shown(node)) }
    question.parts.map(part).join()
  }
  place(bottom + center, dy: 5mm, small(smallcaps[End of paper]))
  // With an even number of pages, the next paper starts on a new sheet when both sides are printed.
  context if calc.odd(here().page()) {
    pagebreak()
    align(center, small[There are no questions on this page. You may use it for working.])
  }
}
