procedures:
  pick:
    do:
      - let n = true ? 1 : 2
#> 4:9 syntax: `? :` is not part of the language
#>   hint: a choice is written `if a then b else c`
