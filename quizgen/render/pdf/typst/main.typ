// Users' text arrives as JSON, and no template here evaluates text or opens a file that it names.
#import "paper.typ": paper
#import "solutions.typ": solutions
#import "key.typ": key
#import "style.typ": house-style

#let (settings, data) = json("document.json")
#let specimen(data) = {
  set document(title: "Specimen")
  data.title
}

#show: house-style.with(settings.paper, settings.devanagari)
#(paper: paper, solutions: solutions, key: key, specimen: specimen).at(data.template)(data)
