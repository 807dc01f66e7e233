statistics:
  knack: {template: true, let: {edge: 0}, base: self.might + edge}
  climbing: {like: knack, let: {egde: 2}}
  hauling: {like: knack, let: {edges: 2}, final: total + edges}
#> 3:33 unknown-name: `egde` replaces nothing in the rule that this is like
#>   note: the other (rules.yaml:2)
#>   hint: did you mean `edge`? If it is a new part, give it a name less like that one
