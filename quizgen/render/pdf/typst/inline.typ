// Words and maths. A node is a string, or an array of a layout's name and its arguments.
#import "style.typ": soft

#let maths-layouts = (
  fenced: (..parts) => math.lr(parts.pos().join()),
  fraction: math.frac,
  square-root: math.sqrt,
  root: (base, index) => math.root(index, base),
  sub: (base, index) => math.attach(base, br: index),
  sup: (base, power) => math.attach(base, tr: power),
  sub-sup: (base, index, power) => math.attach(base, br: index, tr: power),
  under: (base, below) => math.attach(math.limits(base), b: below),
  over: (base, above) => math.attach(math.limits(base), t: above),
  under-over: (base, below, above) => math.attach(math.limits(base), b: below, t: above),
  hat: base => math.accent(base, "\u{302}"),
  tilde: base => math.accent(base, "\u{303}"),
  sign: math.class.with("unary"),
  bar: math.overline,
)

#let maths(node) = {
  // Only a symbol is set in italics, or spaced as an operator.
  if type(node) == str { return if node.codepoints().len() == 1 [#symbol(node)] else [#node] }
  let (name, ..parts) = node
  if name == "row" { [] + parts.map(maths).join() }
  else if name == "words" [#parts.first()]
  else if name == "function" { math.op(parts.first()) }
  else if name == "space" { h(parts.first() * 1em) }
  else [#maths-layouts.at(name)(..parts.map(maths))]
}

// Without the block around it, the tag of a page's last equation would take in the footer.
#let on-one-line((_, alt, body)) = block(
  inset: (left: 5mm),
  spacing: .95em,
  breakable: false,
  math.equation(block: true, alt: alt, maths(body)),
)

// Each step is a box, so that a line breaks only between steps.
#let steps(equations) = {
  let step((_, alt, body)) = box(math.equation(alt: alt, math.display(maths(body))))
  equations.map(step).join(h(.28em, weak: true) + sym.zws)
}

#let blank(guidance) = stack(
  spacing: 1.2mm,
  rect(width: 22mm, height: 7.5mm, stroke: .6pt, radius: 1pt),
  text(7.5pt, fill: soft, guidance),
)

#let inline(node) = {
  if type(node) == str { return node }
  let (name, ..parts) = node
  if name == "run" { [] + parts.map(inline).join() }
  else if name == "maths" { math.equation(alt: parts.first(), maths(parts.last())) }
  else if name == "unbroken-maths" { box(math.equation(alt: parts.first(), maths(parts.last()))) }
  else if name == "displayed" { steps(parts) }
  else if name == "blank" { blank(..parts) }
  else if name == "break" { linebreak() }
  else if name == "code" { text(.85em, font: "DejaVu Sans Mono", inline(parts.first())) }
  else { (emphasis: emph, strong: strong, subscript: sub).at(name)(inline(parts.first())) }
}
