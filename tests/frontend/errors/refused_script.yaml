# The knight is on his feet.
#: run eval case knight.stand()
#> <script>:1:1 run-failed: refused: knight cannot stand: `lying_down` is not met
