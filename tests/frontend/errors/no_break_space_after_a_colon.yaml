conditions:
  bold:
    summary: Unafraid.
    valued: true
#> 3:13 bad-character: a no-break space follows this colon
#>   hint: use an ordinary space
