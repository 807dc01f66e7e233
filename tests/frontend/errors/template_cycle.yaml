conditions:
  hot: {like: cold}
  cold: {like: hot}
#> 2:15 cycle: these are like each other: hot -> cold -> hot
