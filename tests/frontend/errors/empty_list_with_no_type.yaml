procedures:
  gather:
    do: let found = []
#> 3:21 unknown-type: an empty list has no type here
#>   hint: say what it holds, as in `let names as list of text = []`
