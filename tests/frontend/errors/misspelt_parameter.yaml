procedures:
  burn:
    params: {victim: creature}
    do: deal_damage(victim, 2, tpye=fire)
#> 4:32 unknown-name: there is no parameter of `deal_damage` called `tpye`
#>   hint: did you mean `type`?
