records:
  purse: {fields: {owners: int, share: {type: int, default: 12 // self.owners}}}
catalog:
  purse:
    lost: {owners: 0}
#> 5:5 wrong-value: `lost` cannot be worked out: division by zero
