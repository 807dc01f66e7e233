catalog:
  weapon:
    axe: {like: [sword, club]}
#> 3:17 wrong-shape: `like` names one rule
