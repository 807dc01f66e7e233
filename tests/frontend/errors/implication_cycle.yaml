conditions:
  hot: {implies: cold}
  cold: {implies: hot}
#> 3:19 cycle: these conditions imply each other: cold -> hot -> cold
