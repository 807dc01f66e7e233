records:
  coin:
    written: {forms: ["{cuont} coins", "{count} {count}"], value: count}
    fields:
      count: {type: int, written: {by_name: true, others_to: [count], also_under: {more: {}}}}
#> 3:25 unknown-name: there is no field of coin called `cuont`
#>   hint: did you mean `count`?
#> 3:40 misuse: this form names a field twice
#> 3:60 misuse: `value` needs a `key`
#> 5:36 misuse: `by_name` is for a map whose keys are members of an enum
#> 5:63 misuse: `others_to` is for fields that are lists or sets of members
#> 5:84 misuse: `also_under` is for a list of records
