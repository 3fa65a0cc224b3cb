// What papers, solutions and the key share: faces, colours, the masthead and a question's heading.
#let soft = luma(80)
#let faint = luma(165)
#let wash = luma(243)
#let accent = rgb("#17406d")
#let sans = ("Arial", "Liberation Sans", "Helvetica", "Libertinus Serif")
// The margins of a question's parts: its letter hangs in one, and its points in the other.
#let letter-margin = 8mm
#let points-margin = 10mm

#let house-style(paper, devanagari, body) = {
  set page(paper: paper, margin: (x: 19mm, top: 23mm, bottom: 20mm), header-ascent: 9mm, footer-descent: 7mm)
  // Without these, Arabic would fall back on a fixed-width face.
  let arabic = ("Noto Naskh Arabic", "Noto Sans Arabic", "Geeza Pro", "Arial", "DejaVu Sans")
  let faces = arabic.map(name => (name: name, covers: regex("\p{Arabic}")))
  set text(font: ("Libertinus Serif", ..faces, ..if devanagari != none { (devanagari,) }), size: 11pt, lang: "en")
  set par(leading: .6em, spacing: 1.05em)
  set block(spacing: 1.05em)
  set list(indent: 2mm)
  set enum(indent: 2mm)
  show heading.where(level: 1): set text(12.5pt, weight: "semibold")
  show math.equation.where(block: true): set align(left)
  show title: set text(20pt, weight: "semibold")
  body
}

#let small(body) = text(9pt, fill: soft, body)

#let identity(data) = (data.name, data.id).filter(one => one != "").join(" · ")

// Every page says whose it is, in case the sheets come apart. Typst reuses a block from one student to the
// next only if the styles around it are the same, so no set rule that reaches the body may name the student.
#let running(data, note, body) = {
  { set document(title: data.called); [] }
  set page(
    header: context query(<owner>).map(owner => owner.value).join(),
    footer: small[#note #h(1fr) #context [Page #here().page() of #counter(page).final().first()]],
  )
  [#metadata(small[#identity(data) #h(1fr) #if data.code != "" [Paper #data.code]]) <owner>]
  body
}

#let masthead(kind, data) = {
  block(below: 3.5mm, text(10pt, fill: accent, tracking: .08em, upper(kind)))
  title(data.title)
  let particular(label, value) = stack(spacing: 2.4mm, small(label), text(12pt, value))
  let shown = (("Name", data.name), ("Student ID", data.id), ("Paper code", data.code), ("Worth", data.worth))
    .filter(((label, value)) => value != "" or label == "Name")
  block(above: 5mm, breakable: false, stroke: (top: 1pt, bottom: .5pt), inset: (y: 3mm), grid(
    columns: (1fr, ..(auto,) * (shown.len() - 1)),
    column-gutter: 9mm,
    ..shown.map(one => particular(..one)),
  ))
}

#let question-heading(number, question) = block(
  above: 9mm,
  below: 3.5mm,
  sticky: true,
  breakable: false,
  stroke: (bottom: .5pt + faint),
  inset: (bottom: 2mm),
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: bottom,
    heading[#box(width: letter-margin, text(fill: accent, [#number ]))#question.title],
    small(question.worth),
  ),
)

// One block of a part. They stand side by side in the page's flow, so that `sticky` can chain them.
#let indented(body, letter: "", points: none, ..options) = block(
  width: 100%,
  inset: (left: letter-margin, right: points-margin),
  ..options,
  {
    if letter != "" { place(dx: -letter-margin, text(weight: "semibold", "(" + letter + ")")) }
    body
    if points != none { place(bottom + right, dx: points-margin, text(10pt, "[" + points + "]")) }
  },
)
