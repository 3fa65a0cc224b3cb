// A student's question paper.
#import "blocks.typ": shown
#import "inline.typ": inline
#import "style.typ": *

#let line-height = 8mm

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

// A box that rises into the room above it takes no height, so no page can break between the two.
#let in-the-corner(answer) = place(bottom, block(width: 100%, height: 25mm, align(bottom, answer)))

#let part(data, stays-with-next) = {
  let asked = data.blocks.map(shown)
  let answers = data.answers.map(one => (choice: options, writing: ruled).at(one.kind, default: boxed)(one))
  // Options belong with what is asked, above any room to work.
  if data.answers.any(one => one.kind == "choice") { (asked, answers) = (asked + answers, ()) }
  let shares-room = data.room > 0 and answers != () and data.answers.first().kind != "writing"
  let room = if data.room > 0 { (block(height: (data.room + 10 * int(shares-room)) * 1mm, working),) } else { () }
  let pieces = asked + room + answers
  let scored = if answers == () { asked.len() - 1 } else { pieces.len() - 1 }
  // `sticky` gives way when a question outgrows its page, so a brief part starts with one piece.
  let names = data.blocks.map(array.first)
  let count = names.len()
  let is-brief = names == ("paragraph",) or names == ("paragraph", "plot") and data.room > 0
  let is-joined = is-brief and scored >= count
  if is-joined {
    pieces = (stack(spacing: 3.6mm, ..pieces.slice(0, count + 1)), ..pieces.slice(count + 1))
    scored -= count
  }
  let first-answer = pieces.len() - answers.len()
  for (index, piece) in pieces.enumerate() {
    let rises = shares-room and index == first-answer
    indented(
      if rises { in-the-corner(piece) } else { piece },
      letter: if index == 0 { data.letter } else { "" },
      points: if index == scored { data.points },
      above: if index == 0 { 6mm } else if rises { 0mm } else { 3.6mm },
      below: 0mm,
      height: if rises { 0mm } else { auto },
      sticky: index < pieces.len() - 1 or stays-with-next,
      breakable: index < count and not is-joined,
    )
    // What is left of a page is shared among its calculations.
    if data.room > 0 and index == first-answer - 1 { v(data.room * 1fr) }
  }
}

// Nobody should have to turn a page to see the data, so a short question, or one on a table or plot, is kept
// whole. The first stays under the masthead. One that runs on takes two parts over, not one alone.
#let question(number, data) = {
  let count = data.parts.len()
  let has-display = data.prompt.any(node => node.first() in ("table", "console", "plot", "side-by-side"))
  let is-kept-together = number > 1 and (count <= 3 or has-display and count <= 5)
  let may-outgrow-a-page = count > 3 and data.parts.map(part => part.room).sum() > 45
  question-heading(number, data)
  for node in data.prompt { block(width: 100%, inset: (left: letter-margin), sticky: true, shown(node)) }
  for (index, one) in data.parts.enumerate(start: 1) {
    let is-held = is-kept-together and index < count and not (may-outgrow-a-page and index == count - 2)
    part(one, is-held or count > 2 and index == count - 1)
  }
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
