// The instructor's key, or a run of its pages: each paper's answers, with the ranges that earn the points.
#import "inline.typ": inline
#import "style.typ": *

#let brief(answer) = {
  text(weight: "semibold", fill: accent, answer.place + " ")
  if answer.name != none { inline(answer.name) + " " }
  if answer.kind == "writing" { answer.key } else { text(weight: "bold", answer.key) }
  if answer.range != "" { text(fill: soft, " (" + answer.range + ")") }
}

// Short answers run on in the paper's order. Written ones follow, each on a new line.
#let entry(paper) = block(above: 3mm, breakable: paper.answers.len() > 90, {
  block(width: 100%, fill: wash, outset: (x: 1mm), inset: (y: 1.1mm), below: 1.5mm, sticky: true, heading[
    #identity(paper) #h(1fr) Paper #paper.code
  ])
  let is-short(answer) = answer.kind in ("number", "choice")
  let short = paper.answers.filter(is-short).map(one => box(brief(one))).join(h(1.4em, weak: true) + sym.zws)
  let lines = (short, ..paper.answers.filter(one => not is-short(one)).map(brief))
  par(lines.filter(line => line != none).join(linebreak()))
})

#let key(data) = {
  set document(title: "Key to " + data.title)
  set page(
    margin: (x: 15mm, top: 15mm, bottom: 20mm),
    footer: small[Key: #data.title · Keep private #h(1fr) #context [Page #(here().page() + data.first-page - 1)]],
  )
  set text(8.5pt)
  set par(leading: .6em)
  show heading.where(level: 1): set text(9pt)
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
