damage_types:
  acid:
    text: Leaves you [prone](conditions.pron).
#> 3:30 unknown-name: there is no rule at `conditions.pron`
#>   hint: did you mean `conditions.prone`?
