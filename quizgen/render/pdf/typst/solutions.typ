// One student's answers, with the working in their own numbers.
#import "blocks.typ": shown
#import "inline.typ": inline
#import "style.typ": *

#let figure-and-range(answer) = {
  [#inline(answer.name) ]
  strong(answer.key)
  if answer.range != "" { h(1em, weak: true) + sym.zws + box(small("accepts " + answer.range)) }
}

#let part(data) = {
  let asked = text(fill: soft, [#data.asked.map(shown).join()])
  indented(asked, letter: data.letter, points: data.points, above: 7mm, sticky: true)
  if data.answers != () {
    let columns = (1fr,) * calc.min(data.answers.len(), 2)
    let figures = grid(columns: columns, gutter: 2.8mm, ..data.answers.map(figure-and-range))
    indented(block(fill: wash, inset: 2.5mm, figures), sticky: true, breakable: data.answers.len() > 40)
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
