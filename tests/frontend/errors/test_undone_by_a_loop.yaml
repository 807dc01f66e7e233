procedures:
  cheer:
    params: {first: optional creature}
    do:
      - let next = first
      - if: next != none
        then:
          for: pass in numbers(1, 2)
          do:
            - next.hp += 1
            - next = first
#> 10:15 maybe-none: `next` may be none here
#>   hint: test `next != none` first, or write `next otherwise ...`, or `known(next)` if it cannot be
