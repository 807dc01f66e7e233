procedures:
  sharpen:
    params: {owner: creature}
    do:
      - let blade = owner.weapon
      - blade.damage += 1
  sharpen_and_keep:
    params: {owner: creature}
    do:
      - let blade = owner.weapon
      - blade.damage += 1
      - owner.weapon = blade
  sharpen_between_blows:
    params: {owner: creature}
    do:
      - let blade = owner.weapon
      - for: pass in numbers(1, 3)
        do:
          - owner.hp -= roll(blade.damage)
          - blade.damage += 1
#> 6:9 no-effect: `blade` is a copy, and nothing reads it after this change
#>   hint: change the original where it is kept, or assign the copy back to it
