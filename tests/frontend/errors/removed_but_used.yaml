remove: [conditions.exposed]
#> 1:10 still-used: `exposed` is removed but still used
#>   note: used here (conditions.yaml:39)
#>   hint: remove or patch what uses it too
