conditions:
<<<<<<< HEAD
  dazed: {}
=======
  reeling: {}
>>>>>>> theirs
#> 2:1 merge-conflict: this file has an unfinished merge in it
#>   hint: keep the lines you want and delete the <<<<<<<, ======= and >>>>>>> lines
