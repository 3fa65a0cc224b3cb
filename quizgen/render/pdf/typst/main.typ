// Users' text arrives as JSON, and no template here evaluates text or opens a file that it names.
#import "paper.typ": paper
#import "solutions.typ": solutions
#import "key.typ": key
#import "style.typ": house-style

#let data = json(bytes(sys.inputs.document))
#let specimen(data) = {
  set document(title: "Specimen")
  data.title
}

#show: house-style.with(sys.inputs.paper, sys.inputs.at("devanagari", default: none))
#(paper: paper, solutions: solutions, key: key, specimen: specimen).at(data.template)(data)
