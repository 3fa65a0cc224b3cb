// The instructor's key, or a run of its pages: each paper's answers, with the ranges that earn the points.
#import "inline.typ": inline
#import "style.typ": *

#let is-short(answer) = answer.kind in ("number", "choice")

#let brief(answer) = {
  text(weight: "semibold", fill: accent, answer.place + "\u{2002}")
  if answer.name != none [#inline(answer.name) ]
  if answer.kind == "writing" { answer.key } else { strong(answer.key) }
  if answer.range != "" { " " + box(text(fill: soft, "(" + answer.range + ")")) }
}

#let entry(paper) = block(above: 5mm, breakable: paper.answers.len() > 90, {
  block(width: 100%, fill: wash, inset: 1.5mm, below: 1mm, sticky: true, heading[
    #identity(paper) #h(1fr) Paper #paper.code
  ])
  // Three short answers go on a line. Any other has the line to itself.
  let (cells, column) = ((), 0)
  for answer in paper.answers {
    if is-short(answer) {
      cells.push(brief(answer))
      column = calc.rem(column + 1, 3)
    } else {
      if column > 0 { cells.push(grid.cell(colspan: 3 - column, none)) }
      cells.push(grid.cell(colspan: 3, brief(answer)))
      column = 0
    }
  }
  grid(columns: (1fr,) * 3, inset: (x: 1.5mm, y: .9mm), ..cells)
})

#let key(data) = {
  set document(title: "Key to " + data.title)
  set page(
    margin: (x: 15mm, top: 15mm, bottom: 20mm),
    footer: small[Key: #data.title · Keep private #h(1fr) #context [Page #(here().page() + data.first-page - 1)]],
  )
  set text(9pt)
  set par(leading: .45em)
  show heading.where(level: 1): set text(9.5pt)
  show heading: set block(spacing: 0pt)
  if data.first-page == 1 {
    title[Key to #data.title]
    par[
      The range in brackets allows for rounding along the way. An answer outside it may still follow from the
      student’s own earlier answer, which quizgen checks when it marks. Written answers are models, not the
      only right wording.
    ]
  }
  data.papers.map(entry).join()
}
