// The only input is JSON, and no template here evaluates text or opens a file that the input names.
#import "paper.typ": paper
#import "solutions.typ": solutions
#import "key.typ": key
#import "style.typ": house-style

#let data = json(bytes(sys.inputs.document))
#let specimen(data) = {
  set document(title: "Specimen")
  data.title
}

#show: house-style.with(data.paper)
#(paper: paper, solutions: solutions, key: key, specimen: specimen).at(data.template)(data)
