// One student's answers, with the working in their own numbers.
#import "blocks.typ": shown
#import "inline.typ": inline
#import "style.typ": *

// Boxes and plain weights cost far less than a grid and `strong`.
#let figure-and-range(width, answer) = box(width: width, {
  box(inline(answer.name))
  text(weight: "bold", " " + answer.key)
  if answer.range != "" { small("\u{2003}" + ("accepts " + answer.range).replace(" ", "\u{a0}")) }
})

#let part(data) = {
  let asked = text(fill: soft, [#data.asked.map(shown).join()])
  indented(asked, letter: data.letter, points: data.points, above: 7mm, sticky: true)
  if data.answers != () {
    let figures = data.answers.map(figure-and-range.with(100% / calc.min(data.answers.len(), 2)))
    let shaded = block(width: 100%, fill: wash, inset: 2.5mm, par(leading: 2.8mm, figures.join()))
    indented(shaded, sticky: true, breakable: data.answers.len() > 40)
  }
  indented(for (index, node) in data.working.enumerate() {
    let following = data.working.at(index + 1, default: (none,))
    let leads-in = node.first() == "paragraph" and following.first() in ("displayed", "table", "quotation")
    if leads-in { block(sticky: true, shown(node)) } else { shown(node) }
  })
}

#let solutions(data) = {
  show: running.with(data, [Solutions: #data.title])
  set text(10.5pt)
  masthead("Worked solutions", data)
  for (number, question) in data.questions.enumerate(start: 1) {
    question-heading(number, question)
    question.parts.map(part).join()
    if question.closing != () { indented(question.closing.map(shown).join()) }
  }
}
