damage_types:
  acid: {summary: Does it burn?}
  cold:
    summary: Chills.
   name: Cold
#> 5:4 indentation: this line does not line up with the ones above
#>   hint: items of one list, and keys of one mapping, must start in the same column
