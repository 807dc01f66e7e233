records:
  box: {fields: {lid: lid}}
  lid: {fields: {box: box}}
  chain: {fields: {next: optional chain}}
#> 2:18 cycle: none of these can be made, since each must hold the next: box -> lid -> box
#>   hint: make it `optional lid`
