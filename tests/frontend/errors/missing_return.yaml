procedures:
  sign:
    params: {n: int}
    returns: int
    do:
      - if: n > 0
        then: return 1
#> 6:9 missing-return: these steps can end without returning int
