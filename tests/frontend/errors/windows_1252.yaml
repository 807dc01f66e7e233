damage_types:
  acid: {summary: Brûle.}
#: encoding cp1252
#> 2:21 encoding: this file is not UTF-8: the byte 0xFB is no character
#>   hint: it was probably saved as Windows-1252 or ANSI; save it again as UTF-8
