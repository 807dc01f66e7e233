procedures:
  burn:
    params: {victim: creature}
    do: deal_damage(victim, 2)
#> 4:9 arguments: `deal_damage` needs `type`
#>   hint: it takes victim (creature), amount (int), type (damage_type)
