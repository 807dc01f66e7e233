procedures:
  follow:
    params: {leader: optional creature}
    do:
      - let next = leader
      - if: next != none
        then:
          - for: pass in numbers(1, 2)
            do:
              - next.hp -= 1
              - next=none
#> 10:17 maybe-none: `next` may be none here
#>   hint: test `next != none` first, or write `next otherwise ...`, or `known(next)` if it cannot be
