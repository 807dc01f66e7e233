```yaml
conditions: {}
```
#> 1:1 yaml-syntax: this is a Markdown code fence
#>   hint: delete the lines that start with backticks
