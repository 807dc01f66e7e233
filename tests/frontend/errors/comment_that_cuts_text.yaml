enums:
  mood:
    members:
      calm: As in table #2.
records:
  banner:
    fields: {colour: text, motto: text}
catalog:
  banner:
    red:
      colour: #ff0000
      motto: We are #1
formulas:
  first:
    summary: See rule #3
    text: Count the # of dice.
    value: red.motto == "We are #1"
patch:
  actions.strike.summary: As in the book,
    #4 on the list.
#> 4:13 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: "As in table #2.". If it is a comment, set its `#` apart with two spaces before and one after
#> 11:15 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: "#ff0000". If it is a comment, set its `#` apart with two spaces before and one after
#> 12:14 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: "We are #1". If it is a comment, set its `#` apart with two spaces before and one after
#> 15:14 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: "See rule #3". If it is a comment, set its `#` apart with two spaces before and one after
#> 16:11 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: "Count the # of dice.". If it is a comment, set its `#` apart with two spaces before and one after
#> 17:12 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: 'red.motto == "We are #1"'. If it is a comment, set its `#` apart with two spaces before and one after
#> 19:27 yaml-split: YAML cut this at the `#`, which starts a comment
#>   hint: put it in quotes: "As in the book, #4 on the list.". If it is a comment, set its `#` apart with two spaces before and one after
