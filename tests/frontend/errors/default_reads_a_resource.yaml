add:
  records.creature.fields:
    vim: {type: int, default: self.remaining(action)}
#> 3:5 misuse: this default depends on what remains of a resource
#>   hint: a creature gets its resources after its fields; use `capacity(self, ...)`
