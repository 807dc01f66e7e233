conditions:
	dazed: {}
#> 2:1 indentation: this line is indented with a tab
#>   hint: indent with ordinary spaces
