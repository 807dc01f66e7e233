patch:
  statistics.defense.base: 9
#: file case/pack.lock
{"format": 1, "repl
#> case/pack.lock:1:1 damaged-lock: this file is damaged, so changes in the base packs would go unnoticed
#>   hint: restore it from version control, or write it afresh with `rulebinder accept`
