enums:
  cover: [none, light]
options:
  usual_cover: {type: cover, default: none}
#> 2:11 name-clash: `none` reads as a word of the language
#>   hint: choose another id
